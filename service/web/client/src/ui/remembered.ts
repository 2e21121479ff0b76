import { watched } from "./watched";

const forgetters: (() => void)[] = [];

/** One that is not `personal` outlasts a sign-out. One in `sessionStorage` belongs to one tab. */
type Options = { personal?: boolean; storage?: "localStorage" | "sessionStorage" };

/** A value that this browser keeps, and that all its tabs share. */
export function remembered<T>(key: string, initial: T, { personal = true, storage = "localStorage" }: Options = {}) {
  const local = watched(initial);
  let seen: string | null = null;

  function get(): T {
    unlessBlocked(() => {
      const stored = window[storage].getItem(key);
      if (stored === seen) return;
      seen = stored;
      local.set(JSON.parse(stored ?? "null") ?? initial);
    });
    return local.get();
  }
  function set(next: T) {
    unlessBlocked(() => {
      if (next === initial) window[storage].removeItem(key);
      else window[storage].setItem(key, JSON.stringify(next));
      seen = window[storage].getItem(key);
    });
    local.set(next);
  }

  // A page that comes back from the browser's history has missed the events in between.
  for (const event of ["storage", "pageshow"]) addEventListener(event, get);
  if (personal) forgetters.push(() => set(initial));
  get();
  return { get, set, use: local.use };
}

export function forgetEverything() {
  for (const forget of forgetters) forget();
}

function unlessBlocked(useStorage: () => void) {
  try {
    useStorage();
  } catch {
    // Storage is blocked or full, so the value lasts only as long as the page.
  }
}
