import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { api, atTable, ok, patiently } from "../api/client";
import type { MediatoreTable, Schemas } from "../api/types";
import { nameAt } from "../table/Player";
import { standings } from "../table/winners";
import { say } from "../ui/language";
import { Name } from "../ui/names";
import { More, Scrolling, signed, Trouble } from "../ui/parts";
import { href } from "../ui/route";
import { useLoaded } from "../ui/work";

const IN_A_VIEW = 20;
const MOST_DEALS = 1000;

const Figures = ({ of }: { of: number[] }) => (
  <>
    {[...of.entries()].map(([seat, figure]) => (
      <td key={seat}>{signed(figure)}</td>
    ))}
  </>
);

/**
 * A table's view holds only its latest deals. This loads earlier ones on request, and reloads them as play moves on.
 */
function useDeals(table: MediatoreTable, invite?: string) {
  const latest = table.score.rounds;
  const first = latest[0] ?? { round: 1, version: 0 };
  const [asked, setAsked] = useState(false);
  const [all, setAll] = useState<Schemas["ScoredDeal"][]>([]);
  const behind = asked && (all.at(-1)?.version ?? 0) < first.version;
  const { error } = useLoaded(async () => {
    if (!behind) return;
    const params = { ...atTable(table.id, invite), query: { limit: MOST_DEALS } };
    const score = await ok(api.GET("/v1/tables/{table}/score", { params, fetch: patiently }));
    if ("rounds" in score) setAll(score.rounds);
  }, [behind]);
  const more = !asked && latest.length === IN_A_VIEW && first.round > 1 ? () => setAsked(true) : undefined;
  return { deals: [...all.filter(({ version }) => version < first.version), ...latest], more, error };
}

export function ScoreSheet({ table, invite }: { table: MediatoreTable; invite?: string }) {
  const { totals, forfeit } = table.score;
  const { deals, more, error } = useDeals(table, invite);
  const length = table.options.deals;
  const lineUp = (round = Infinity) =>
    [...totals.keys()].map(
      (seat) =>
        table.replaced.find((each) => each.seat === seat && each.last_round >= round)?.display_name ??
        nameAt(table, seat),
    );
  const heading = (round?: number) => (
    <tr class="line-up">
      <th scope="col">{say("deal")}</th>
      {[...lineUp(round).entries()].map(([seat, name]) => (
        <th key={seat} scope="col">
          <Name of={name} />
        </th>
      ))}
    </tr>
  );
  const players = standings({ ...table.score, ...table });
  const changedHands = table.replaced.length > 0;
  return (
    <section class="panel">
      <h2>{say("score_heading", { count: length ?? 0 })}</h2>
      <More more={more}>{say("show_earlier_deals")}</More>
      <Trouble error={error} />
      <Scrolling label={say("the_score_sheet")}>
        <table class="figures sheet">
          <thead>{heading(deals[0]?.round)}</thead>
          <tbody>
            {deals.map(({ round, contract, stakes }, row) => (
              <Fragment key={round}>
                {row > 0 && String(lineUp(round)) !== String(lineUp(deals[row - 1]?.round)) && heading(round)}
                <tr>
                  <th scope="row">
                    <a href={href(`replays/${table.id}`, { round })}>
                      {table.score.deals - deals.length + row + 1} <small>{contract}</small>
                    </a>
                  </th>
                  <Figures of={stakes} />
                </tr>
              </Fragment>
            ))}
            {forfeit && !changedHands && (
              <tr>
                <th scope="row">{say("forfeit")}</th>
                <Figures of={forfeit.stakes} />
              </tr>
            )}
          </tbody>
          <tfoot hidden={changedHands}>
            <tr>
              <th scope="row">{say("total")}</th>
              <Figures of={totals} />
            </tr>
          </tfoot>
        </table>
      </Scrolling>
      {changedHands && (
        <table class="figures by-player">
          <thead>
            <tr>
              <th scope="col">{say("name")}</th>
              {forfeit && <th scope="col">{say("forfeit")}</th>}
              <th scope="col">{say("total")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ player, display_name, total }) => (
              <tr key={player}>
                <th scope="row">{display_name}</th>
                <Figures of={forfeit ? [forfeit.by_player[player] ?? 0, total] : [total]} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
