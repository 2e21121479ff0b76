import { useEffect, useRef, useState } from "preact/hooks";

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

/** Runs one thing at a time, and keeps its error for showing. */
export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  async function run(act: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const error = await Promise.resolve()
      .then(act)
      .then(
        () => undefined,
        (failure: Error) => failure,
      );
    running.current = false;
    setState({ busy: false, error });
  }
  const submit = (act: (field: (name: string) => string) => Promise<unknown>) => (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    run(() => act((name) => String(form.get(name) ?? "").trim()));
  };
  return { ...state, run, submit };
}
