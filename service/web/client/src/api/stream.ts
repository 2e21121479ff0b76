import { authorized, sleep } from "./client";
import { Refusal } from "./refusals";

const SILENCE_MS = 25_000; // the server sends a heartbeat every 10 seconds

type Listener<T> = { url: () => string; invite?: string; hear: (data: T) => void; connected: (is: boolean) => void };

/** Reads server-sent events with fetch, which can send a token, and reconnects until it is stopped or refused. */
export async function follow<T>({ url, invite, hear, connected }: Listener<T>, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const silence = new AbortController();
    let watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
    try {
      const signal = AbortSignal.any([stop, silence.signal]);
      const reply = await fetch(authorized(new Request(url(), { signal, headers: invite ? { Invite: invite } : {} })));
      if (reply.status >= 400 && reply.status < 429) throw new Refusal(await reply.json(), reply.url);
      const reader = reply.ok ? reply.body?.pipeThrough(new TextDecoderStream()).getReader() : null;
      for (let rest = ""; reader; ) {
        const { value } = await reader.read();
        if (value === undefined) break;
        clearTimeout(watchdog);
        watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
        connected(true);
        const lines = (rest + value).split("\n");
        rest = lines.pop() ?? "";
        for (const line of lines) if (line.startsWith("data: ")) hear(JSON.parse(line.slice(6)));
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
    } finally {
      clearTimeout(watchdog);
    }
    if (!stop.aborted) connected(false);
    await sleep(1000);
  }
}
