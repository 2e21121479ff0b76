import { useState } from "preact/hooks";
import { type Book, type Game, TITLES } from "../api/types";
import { ask, type Fields, submit } from "../ui/actions";
import { say } from "../ui/language";
import { inMajorUnits, inMinorUnits, unit } from "../ui/money";
import { Field } from "../ui/parts";
import { go } from "../ui/route";
import { amountsOf, type Ledger, present, propose, whenItCounts } from "./ledger";
import { warningOfRepeat } from "./repeats";

export function OutsideGame({ book, ledger }: { book: Book; ledger: Ledger }) {
  const [isGame, setIsGame] = useState(true);
  const members = present(book);
  async function enter(field: Fields) {
    const amounts: Record<string, number> = {};
    for (const { player, display_name } of members) {
      const [won, lost] = ["won", "lost"].map((way) => field(`${way} ${player}`).replace(/^[0.,]+$/, ""));
      if (won && lost) throw new Error(say("fill_in_what_name_won", { name: display_name }));
      if (won || lost) amounts[player] = won ? inMinorUnits(won, book) : -inMinorUnits(lost ?? "", book);
    }
    const over = Object.values(amounts).reduce((sum, each) => sum + each, 0);
    if (!Object.keys(amounts).length) throw new Error(say("fill_in_who_won"));
    if (over) {
      const difference = { amount: inMajorUnits(Math.abs(over), book), moreWon: over > 0 };
      throw new Error(say("wins_and_losses_differ", difference));
    }
    const text = (
      <>
        {await warningOfRepeat(ledger, amounts)}
        <p>
          {amountsOf({ amounts }, ledger.names, book)}. {whenItCounts(amounts, -1)}
        </p>
      </>
    );
    if (!(await ask(say("propose_this"), text, say("propose_it")))) return;
    const shared = { amounts, reason: field("reason"), played_at: field("played_at") || undefined };
    const game = (field("game") || undefined) as Game | undefined;
    const said = await propose(
      ledger,
      isGame ? { kind: "result", game, ...shared } : { kind: "adjustment", ...shared },
    );
    go(`books/${book.id}`);
    return said;
  }
  return (
    <form class="panel narrow" onSubmit={submit(enter)}>
      <h2>{say("a_game_played_elsewhere")}</h2>
      <div class="fields pairs">
        <Field label={say("what_it_was")}>
          <select name="game" onChange={(event) => setIsGame(event.currentTarget.value !== "adjustment")}>
            {Object.entries(TITLES).map(([game, title]) => (
              <option key={game} value={game}>
                {title}
              </option>
            ))}
            <option value="">{say("another_game")}</option>
            <option value="adjustment">{say("no_game")}</option>
          </select>
        </Field>
        <Field label={say("when")}>
          <input name="played_at" type="date" />
        </Field>
      </div>
      <Field label={say("description")}>
        <input name="reason" dir="auto" required maxLength={200} placeholder={say("at_annas_kitchen_table")} />
      </Field>
      <table class="figures entry">
        <thead>
          <tr>
            <th scope="col">{say("in_unit", { unit: unit(book.currency) })}</th>
            <th scope="col">{say("won")}</th>
            <th scope="col">{say("lost")}</th>
          </tr>
        </thead>
        <tbody>
          {members.map(({ player, display_name }) => (
            <tr key={player}>
              <th scope="row">{display_name}</th>
              {["won", "lost"].map((way) => (
                <td key={way}>
                  <input
                    name={`${way} ${player}`}
                    aria-label={say("won_or_lost_by", { name: display_name, way })}
                    inputMode="decimal"
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="submit" class="primary">
        {say("propose")}
      </button>
    </form>
  );
}
