import { session } from "../api/session";
import type { Book } from "../api/types";
import { TableList, useTables } from "../lobby/TableList";
import { inMajorUnits, standing } from "../ui/money";
import { More, Scrolling, Trouble } from "../ui/parts";
import { goneAs } from "./ledger";
import { InviteLink } from "./Members";

export function Balances({ book }: { book: Book }) {
  const me = session.use()?.id;
  const tables = useTables({ book: book.id, limit: 10 });
  return (
    <section class="panel">
      <h2>Balances</h2>
      <Scrolling label="Each member's balance">
        <table class="figures amounts">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Won</th>
              <th scope="col">Balance</th>
            </tr>
          </thead>
          <tbody>
            {book.balances
              .filter(({ former, deleted, won, outstanding }) => !(former || deleted) || won || outstanding)
              .map(({ player, display_name, won, outstanding, former, deleted }) => (
                <tr key={player}>
                  <th scope="row">
                    {display_name} {player === me && <small>you </small>}
                    {player === book.treasurer && !deleted && <small>treasurer</small>}
                    {(former || deleted) && <small>{goneAs({ deleted })}</small>}
                  </th>
                  <td>{inMajorUnits(won, book, true)}</td>
                  <td>{standing(outstanding, book)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </Scrolling>
      <InviteLink book={book} />
      <h3>Tables</h3>
      {tables.error ? <Trouble error={tables.error} /> : <TableList tables={tables.items} empty="None yet." />}
      <More more={tables.more}>Show earlier tables</More>
    </section>
  );
}
