import { useEffect, useState } from "preact/hooks";

/** A value outside any component, which components can watch. */
export function watched<T>(value: T) {
  const watchers = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next: T) {
      value = next;
      for (const watcher of watchers) watcher(next);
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
