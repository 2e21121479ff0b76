import { useEffect, useState } from "preact/hooks";

/** A value that this browser keeps, and that components can watch. */
export function remembered<T>(key: string, initial: T) {
  const watchers = new Set<(value: T) => void>();
  let value = initial;
  try {
    value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {
    // Storage is blocked, so the value lasts only as long as the page.
  }
  return {
    get: () => value,
    set(next: T) {
      value = next;
      for (const watcher of watchers) watcher(next);
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // As above.
      }
    },
    use(): T {
      const [, watcher] = useState(value);
      useEffect(() => {
        watchers.add(watcher);
        watcher(value);
        return () => void watchers.delete(watcher);
      }, []);
      return value;
    },
  };
}
