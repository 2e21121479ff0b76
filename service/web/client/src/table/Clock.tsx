import { useEffect, useState } from "preact/hooks";
import { api, ok } from "../api/client";
import { say } from "../ui/language";
import { watched } from "../ui/watched";
import { useLoaded } from "../ui/work";

// `performance.now` ignores the device's clock, but may stand still while the device sleeps.
const SYNC_EVERY_MS = 20_000;

const serverAhead = watched<number | null>(null);

/** Keeps the estimate of the server's time up to date. A page whose table has a clock calls this once. */
export function useServerTime(needed: boolean) {
  async function sync() {
    const asked = performance.now();
    const { now } = await ok(api.GET("/v1/time"));
    const answered = performance.now();
    // The server read its clock between `asked` and `answered`. An estimate within those bounds is kept.
    const [least, most] = [Date.parse(now) - answered, Date.parse(now) - asked];
    serverAhead.set(Math.min(Math.max(serverAhead.get() ?? least, least), most));
  }
  useLoaded(async () => needed && sync(), [needed], SYNC_EVERY_MS);
}

/** The time that is left by the server's clock, once that is known. It renders its component again as time passes. */
export function useMsUntil(deadline?: string | null): number | undefined {
  const ahead = serverAhead.use();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = deadline ? setInterval(() => tick(performance.now()), 500) : 0;
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline && ahead !== null ? Date.parse(deadline) - performance.now() - ahead : undefined;
}

export function Clock({ deadline }: { deadline: string }) {
  const ms = useMsUntil(deadline);
  if (ms === undefined) return null;
  const left = Math.max(0, Math.floor(ms / 1000));
  const text =
    left >= 3600
      ? say("hours_left", { hours: Math.floor(left / 3600) })
      : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return (
    <span role="timer" class={left <= 10 ? "tag urgent" : "tag"}>
      {text}
    </span>
  );
}
