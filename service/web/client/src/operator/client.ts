import { Client, NoAnswer, type Options } from "mazzo-client";
import type { Page } from "../api/client";
import { noAnswer } from "../api/refusals";
import { LANGUAGE } from "../ui/language";
import { watched } from "../ui/watched";
import { useLoaded, usePages } from "../ui/work";

const REFRESH_MS = 5000;
const GIVE_UP_MS = 20_000;
const ATTEMPT_MS = 120_000; // a purge can take long

/** It is in this page's memory alone, so that nothing which a player's browser keeps can hold it. */
export const token = watched<string | undefined>(undefined);

/** Unlike the players' client, it stores nothing and never looks at their session. */
class OperatorClient extends Client {
  override async send(request: Request, options?: Options): Promise<Response> {
    const sent = token.get();
    const reply = await super.send(request, options).catch((error) => {
      throw error instanceof NoAnswer ? noAnswer(request, error) : error;
    });
    if (reply.status === 401 && token.get() === sent) token.set(undefined);
    if (reply.status >= 500) throw noAnswer(request);
    return reply;
  }
}

export const operator = new OperatorClient(".", token.get, {
  patienceMs: GIVE_UP_MS,
  timeoutMs: ATTEMPT_MS,
  lang: LANGUAGE,
}).raw;

const acts = watched(0);

export const readAgain = () => acts.set(acts.get() + 1);

/** Loads now, after each of the operator's acts, and every few seconds. */
export const useCurrent = <T>(load: () => Promise<T>, inputs: unknown[] = []) =>
  useLoaded(load, [...inputs, acts.use()], REFRESH_MS);

export const useCurrentPages = <T>(name: string, page: (cursor?: string) => Promise<Page<T>>, inputs: unknown[] = []) =>
  usePages(name, page, [...inputs, acts.use()], REFRESH_MS);
