import { useEffect, useState } from "preact/hooks";
import { type Page, pages } from "../api/client";
import { useKept } from "./returning";

/** Loads when `inputs` change or on `reload`, and keeps the old value meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[], everyMs?: number) {
  const [state, setState] = useState<{ value?: T; error?: Error }>({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((last) => last + 1);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    load()
      .then(
        (value) => wanted && setState({ value }),
        (error) => wanted && setState((last) => ({ ...last, error })),
      )
      .then(() => {
        if (wanted && everyMs) timer = setTimeout(reload, everyMs);
      });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, round]);
  return { ...state, reload };
}

/** Loads a list's first page. While more pages exist, `more` is defined and loads the next one. */
export function usePages<T>(
  name: string,
  page: (cursor?: string) => Promise<Page<T>>,
  inputs: unknown[],
  everyMs?: number,
) {
  const [count, setCount] = useKept(name, 1);
  const { value, error } = useLoaded(() => pages(page, count), [...inputs, count], everyMs);
  return { items: value?.items, more: value?.next ? () => setCount(count + 1) : undefined, error };
}
