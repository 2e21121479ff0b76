import { useEffect, useState } from "preact/hooks";
import { api, ok, sleep } from "../api/client";
import { ignoring, NoAnswer } from "../api/refusals";
import { type Game, type Schemas, TITLES } from "../api/types";
import { playBots } from "../lobby/playBots";
import { act } from "../ui/actions";
import { Loading, Title } from "../ui/parts";
import { href } from "../ui/route";
import { inWords, sameTerms, usePools, waitingIn } from "./pools";

const OFFER_BOTS_AFTER_MS = 15_000;

const read = (seek: string, wait: number) =>
  ok(api.GET("/v1/seeks/{seek}", { params: { path: { seek }, query: { wait } } }));

/** Cancels the seek. Resolves to its table if it was matched first. */
async function cancel(seek: string) {
  await ok(api.DELETE("/v1/seeks/{seek}", { params: { path: { seek } } })).catch(ignoring("already_matched"));
  return (await read(seek, 0)).table;
}

/** Polls the seek, which keeps it alive. Leaving the page cancels it, so that an absent player is never seated. */
function useSeek(id: string) {
  const [state, setState] = useState<{ seek?: Schemas["Seek"]; error?: Error }>({});
  useEffect(() => {
    let [here, waiting, wait] = [true, true, 0];
    async function follow() {
      while (here && waiting) {
        try {
          const seek = await read(id, wait);
          [waiting, wait] = [seek.status === "waiting", 5];
          if (here && seek.table) location.replace(href(`tables/${seek.table}`));
          else setState({ seek });
        } catch (error) {
          if (!(error instanceof NoAnswer)) return setState({ error: error as Error });
          await sleep(1000);
        }
      }
    }
    follow();
    return () => {
      here = false;
      if (!waiting) return;
      cancel(id).then(
        (table) => table && location.assign(href(`tables/${table}`)),
        () => {}, // the seek expires within a minute anyway
      );
    };
  }, [id]);
  return state;
}

export function SeekPage({ id, deck }: { id: string; deck?: string }) {
  const { seek, error } = useSeek(id);
  const pools = usePools();
  const [offer, setOffer] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOffer(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!seek) return <Loading error={error} />;

  const stop = (instead: () => unknown) => () =>
    act(async () => {
      const table = await cancel(id);
      if (table) location.replace(href(`tables/${table}`));
      else await instead();
    });
  const seats = seek.game === "mei" ? 2 : 4;
  // A pool counts seeks, and one player can have several.
  const waiting = Math.min(seats - 1, Math.max(1, waitingIn(pools.filter((pool) => sameTerms(pool, seek)))));
  return (
    <section class="panel narrow">
      <Title>{seek.status === "waiting" ? "Looking for players" : "The search has ended"}</Title>
      <p>
        <strong>{TITLES[seek.game]}.</strong> {inWords(seek)}.
      </p>
      <p role="status">
        {seek.status === "waiting"
          ? `${waiting} of ${seats} players ${waiting > 1 ? "are" : "is"} waiting, counting you. Keep this page open.`
          : seek.status === "expired"
            ? "This page was out of touch with the server for over a minute."
            : "It was cancelled."}
      </p>
      {offer && seek.status === "waiting" && (
        <p>It is quiet just now. House bots are always ready, for a casual game.</p>
      )}
      <div class="row">
        {offer && (
          <button type="button" class="primary" onClick={stop(() => playBots(seek.game as Game, deck))}>
            Play bots instead
          </button>
        )}
        <button type="button" onClick={stop(() => location.replace(href("find")))}>
          {seek.status === "waiting" ? "Cancel" : "Look again"}
        </button>
      </div>
    </section>
  );
}
