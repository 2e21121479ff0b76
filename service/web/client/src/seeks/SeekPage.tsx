import { useEffect, useState } from "preact/hooks";
import { sleep } from "../api/client";
import { NoAnswer } from "../api/refusals";
import { type Game, type Schemas, TITLES } from "../api/types";
import { playBots } from "../lobby/playBots";
import { Alerts } from "../table/alerts";
import { termsInWords, termsOf } from "../table/terms";
import { act, warn } from "../ui/actions";
import { say } from "../ui/language";
import { Loading, Title } from "../ui/parts";
import { remembered } from "../ui/remembered";
import { href } from "../ui/route";
import { sameTerms, usePools, waitingIn } from "./pools";
import { cancelSeek, KEEP_FOR, readSeek, seek as seekWith } from "./seeking";

const OFFER_BOTS_AFTER_MS = 15_000;

type Seek = Schemas["Seek"];

/** The seek that this tab cancelled as its page closed. If the page opens again, it was only reloaded. */
const interrupted = remembered("mazzo.interrupted-seek", "", { storage: "sessionStorage" });

/** Cancels the seek and does something else, unless it was matched first. */
const stopAnd = (id: string, instead: () => unknown) =>
  act(async () => {
    const table = await cancelSeek(id);
    if (table) location.replace(href(`tables/${table}`));
    else await instead();
  });

const lookAgain = (seek: Seek, deck?: string) =>
  stopAnd(seek.id, async () => location.replace(await seekWith(termsOf(seek) as Schemas["NewSeek"], deck)));

/** Polls the seek, which keeps it alive. Leaving the page cancels it, so that an absent player is never seated. */
function useSeek(id: string, deck?: string) {
  const [state, setState] = useState<{ seek?: Seek; error?: Error; offline?: boolean }>({});
  useEffect(() => {
    const here = new AbortController();
    let [waiting, wait] = [true, 0];
    async function follow() {
      while (waiting && !here.signal.aborted) {
        try {
          const seek = await readSeek(id, wait);
          if (here.signal.aborted) return;
          [waiting, wait] = [seek.status === "waiting" && interrupted.get() !== id, 5];
          if (seek.table) return location.replace(href(`tables/${seek.table}`));
          if (interrupted.get() === id) await lookAgain(seek, deck).then(() => interrupted.set(""));
          setState({ seek });
        } catch (error) {
          if (!(error instanceof NoAnswer)) return setState({ error: error as Error });
          setState(({ seek }) => ({ seek, offline: true }));
          wait = 0;
          await sleep(1000);
        }
      }
    }
    async function leave() {
      here.abort();
      if (waiting && !navigator.onLine) warn(say("seek_not_cancelled", { seconds: KEEP_FOR }));
      // If this fails, the seek soon expires.
      const table = waiting && (await cancelSeek(id).catch(() => {}));
      if (table) location.assign(href(`tables/${table}`));
    }
    function closing() {
      if (waiting) interrupted.set(id);
      addEventListener("pageshow", () => location.reload());
      leave();
    }
    addEventListener("pagehide", closing, { signal: here.signal });
    addEventListener("offline", () => setState(({ seek }) => ({ seek, offline: true })), { signal: here.signal });
    follow();
    return () => void leave();
  }, [id]);
  return state;
}

export function SeekPage({ id, deck }: { id: string; deck?: string }) {
  const { seek, error, offline } = useSeek(id, deck);
  const { pools } = usePools();
  const [quiet, setQuiet] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setQuiet(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!seek) return <Loading error={error} />;

  const { game, status } = seek;
  const seats = game === "mei" ? 2 : 4;
  // A pool counts seeks, and a program can have several.
  const count = Math.min(seats - 1, 1 + waitingIn(pools?.filter((pool) => sameTerms(pool, seek))));
  const title =
    status !== "waiting" ? say("the_search_has_ended") : offline ? say("no_connection") : say("looking_for_players");
  function standing() {
    if (status === "expired") return say("this_page_lost_touch");
    if (status !== "waiting") return say("it_was_cancelled");
    if (offline) return say("offline_while_seeking", { seconds: KEEP_FOR });
    return say("seekers_waiting", { count, seats });
  }
  const back = () => location.replace(href("find", { game, rated: String(seek.rated) }));
  return (
    <section class="panel narrow">
      <Title>{title}</Title>
      <p>
        <strong>{TITLES[game]}.</strong> {termsInWords(seek)}.
      </p>
      <p role="status">{standing()}</p>
      {seek.sealed && status === "waiting" && <p class="notices">{say("be_ready_when_matched")}</p>}
      {quiet && status === "waiting" && !offline && <p>{say("it_is_quiet_just_now")}</p>}
      <div class="row">
        {status !== "waiting" && (
          <button type="button" class="primary" onClick={() => lookAgain(seek, deck)}>
            {say("look_again")}
          </button>
        )}
        {quiet && !offline && (
          <button
            type="button"
            class={status === "waiting" ? "primary" : ""}
            onClick={() => stopAnd(id, () => playBots(game as Game, deck))}
          >
            {say("play_bots_instead")}
          </button>
        )}
        <button type="button" onClick={() => stopAnd(id, back)}>
          {status === "waiting" ? say("cancel") : say("change_the_search")}
        </button>
      </div>
      {status === "waiting" && <Alerts />}
    </section>
  );
}
