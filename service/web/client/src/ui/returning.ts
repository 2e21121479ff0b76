import { useEffect, useState } from "preact/hooks";

const PATIENCE_MS = 5000;

/** How the visitor left an entry of the browser's history, so that Back can show it in the same way. */
type Left = { scrolled?: number; values: Map<string, unknown> };

const entries = new Map<number, Left>();

function thisEntry(): Left {
  if (!history.state) history.replaceState(Math.random(), "");
  const left = entries.get(history.state) ?? { values: new Map() };
  entries.set(history.state, left);
  return left;
}

let open = thisEntry();
history.scrollRestoration = "manual"; // the browser would scroll before the page's lists have loaded
addEventListener("hashchange", () => {
  open.scrolled = scrollY;
  open = thisEntry();
});

/** State that a page gets back when the visitor returns to it with Back. `name` tells a page's states apart. */
export function useKept<T>(name: string, initial: T) {
  const [value, set] = useState((open.values.get(name) as T | undefined) ?? initial);
  open.values.set(name, value);
  return [value, set] as const;
}

/** Starts a new page at its top, and one that the visitor returns to where they left it, once it is long enough. */
export function useScrollPosition(page: string) {
  useEffect(() => {
    const [top, stop] = [open.scrolled ?? 0, new AbortController()];
    const growth = new ResizeObserver(() => scrollTo(0, top));
    scrollTo(0, top);
    if (top) growth.observe(document.body);
    stop.signal.addEventListener("abort", () => growth.disconnect());
    const signal = stop.signal;
    for (const input of ["wheel", "pointerdown", "keydown"]) addEventListener(input, () => stop.abort(), { signal });
    setTimeout(() => stop.abort(), PATIENCE_MS);
    return () => stop.abort();
  }, [page]);
}
