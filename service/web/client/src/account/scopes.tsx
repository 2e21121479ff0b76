import { useState } from "preact/hooks";
import { say } from "../ui/language";

type Power = { words: string; includes: string[]; cards?: true; money?: true };

/** By OAuth's names, which a token's `reads` have with `read:` in front. */
const POWERS: Record<string, Power> = {
  "read:games": { words: say("see_your_games"), includes: [] },
  "read:hands": { words: say("see_your_cards"), includes: ["read:games"], cards: true },
  "read:books": { words: say("see_your_books"), includes: [], money: true },
  play: { words: say("play_with_no_stakes"), includes: ["read:games", "read:hands"], cards: true },
  money: {
    words: say("play_for_stakes_and_write"),
    includes: ["read:games", "read:hands", "read:books"],
    cards: true,
    money: true,
  },
  account: { words: say("manage_this_account_and_its_tokens"), includes: [] },
};

export const EVERY_SCOPE = Object.keys(POWERS);

/** These scopes and all that comes with them, in order. */
const withIncluded = (scopes: string[]) =>
  EVERY_SCOPE.filter((scope) => scopes.some((each) => each === scope || POWERS[each]?.includes.includes(scope)));

const isRead = (scope: string) => scope.startsWith("read:");

export const inWords = (scopes: string[]) =>
  withIncluded(scopes)
    .map((scope) => POWERS[scope]?.words)
    .join(". ") || say("only_your_name");

export const Marks = ({ scopes }: { scopes: string[] }) => (
  <span class="marks">
    {scopes.some((scope) => POWERS[scope]?.cards) && <span class="tag gold">{say("your_cards_mark")}</span>}{" "}
    {scopes.some((scope) => POWERS[scope]?.money) && <span class="tag urgent">{say("your_money_mark")}</span>}
  </span>
);

/** A box for each offered scope. One that comes with another is ticked, and fixed, for as long as that other is. */
export function useScopeChoice(offered: string[], atFirst = offered) {
  const [ticked, setTicked] = useState(atFirst);
  const chosen = withIncluded(ticked);
  const shown = withIncluded(offered);
  // Those that can be unticked at once come first.
  const boxes = [...shown.filter((each) => !isRead(each)), ...shown.filter(isRead).reverse()].map((scope) => {
    const others = ticked.filter((each) => each !== scope);
    const included = withIncluded(others).includes(scope);
    return (
      <label key={scope} class="check">
        <input
          type="checkbox"
          checked={chosen.includes(scope)}
          disabled={included}
          onChange={(event) =>
            setTicked(event.currentTarget.checked ? [...others, scope] : chosen.filter((each) => each !== scope))
          }
        />
        <span>
          {POWERS[scope]?.words} <Marks scopes={[scope]} />
        </span>
      </label>
    );
  });
  return { ticked, chosen, boxes };
}
