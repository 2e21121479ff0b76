import type { MediatoreTable } from "../api/types";
import { nameAt } from "../table/Player";
import { Scrolling, signed } from "../ui/parts";

const Figures = ({ of }: { of: number[] }) => (
  <>
    {[...of.entries()].map(([seat, figure]) => (
      <td key={seat}>{signed(figure)}</td>
    ))}
  </>
);

export function ScoreSheet({ table }: { table: MediatoreTable }) {
  const { rounds, totals } = table.score;
  const { deals } = table.options;
  return (
    <section class="panel">
      <h2>Score{deals && `, over ${deals} ${deals > 1 ? "deals" : "deal"}`}</h2>
      <Scrolling label="The score sheet">
        <table class="figures sheet">
          <thead>
            <tr>
              <th scope="col">Round</th>
              {[...totals.keys()].map((seat) => (
                <th key={seat} scope="col">
                  {nameAt(table, seat)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map(({ round, contract, stakes }) => (
              <tr key={round}>
                <th scope="row">
                  {round} <small>{contract}</small>
                </th>
                <Figures of={stakes} />
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              <Figures of={totals} />
            </tr>
          </tfoot>
        </table>
      </Scrolling>
    </section>
  );
}
