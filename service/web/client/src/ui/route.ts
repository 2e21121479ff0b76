import { useEffect, useState } from "preact/hooks";

// Routes live after the #, so that an invite never reaches a server's log.
function current() {
  const [path = "", query] = location.hash.slice(2).split("?");
  const [page = "", id = ""] = path.split("/");
  return { page, id, query: new URLSearchParams(query) };
}

export function useRoute() {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const changed = () => setRoute(current());
    addEventListener("hashchange", changed);
    changed();
    return () => removeEventListener("hashchange", changed);
  }, []);
  return route;
}

export function href(path: string, query: Record<string, string | number | null | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return `#/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export const go = (...to: Parameters<typeof href>) => location.assign(href(...to));

export const linkTo = (...to: Parameters<typeof href>) => new URL(href(...to), location.href).href;
