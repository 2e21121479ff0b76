import { type Game, type MediatoreTable, type Table, TITLES } from "../api/types";
import { CONTRACTS, pays, SIGNALS } from "../mediatore/words";
import { say } from "../ui/language";
import { Popup, Scrolling } from "../ui/parts";
import { TableTerms } from "./TableTerms";

const Mediatore = ({ options }: { options?: MediatoreTable["options"] }) => (
  <>
    <p>{say("rules_of_the_deal")}</p>
    <p>{say("rules_of_the_points")}</p>
    <dl>
      {Object.entries(CONTRACTS).map(([name, { means }]) => (
        <div key={name}>
          <dt>
            {name}: {pays(name, options)}
          </dt>
          <dd>{means}</dd>
        </div>
      ))}
    </dl>
    <p>{say("rules_of_the_stakes")}</p>
    <p>{say("rules_of_the_signals", { signals: options?.signals ?? true })}</p>
    <ul hidden={options?.signals === false}>
      {Object.values(SIGNALS).map(({ name, means }) => (
        <li key={name}>
          <b>{name}</b>: {means}
        </li>
      ))}
    </ul>
  </>
);

const Mei = () => (
  <>
    <p>{say("rules_of_the_duel")}</p>
    <p>{say("rules_of_a_turn")}</p>
    <p>{say("rules_of_a_battle")}</p>
    <p>{say("rules_of_buffs")}</p>
  </>
);

export const Rules = ({ game, label, table }: { game: Game; label: string; table?: Table }) => (
  <Popup label={label} title={say("how_to_play_game", { game: TITLES[game] })}>
    <Scrolling label={say("the_rules_of_game", { game: TITLES[game] })}>
      {game === "mei" ? <Mei /> : <Mediatore options={table?.game === "mediatore" ? table.options : undefined} />}
      {table && (
        <>
          <h3>{say("this_table")}</h3>
          <TableTerms table={table} />
        </>
      )}
    </Scrolling>
  </Popup>
);
