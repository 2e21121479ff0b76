import { type Game, TITLES } from "../api/types";
import { CONTRACTS, SIGNALS } from "../mediatore/words";
import { say } from "../ui/language";
import { Popup, Scrolling } from "../ui/parts";

const Mediatore = () => (
  <>
    <p>{say("rules_of_the_deal")}</p>
    <p>{say("rules_of_the_points")}</p>
    <dl>
      {Object.entries(CONTRACTS).map(([name, { pays, means }]) => (
        <div key={name}>
          <dt>
            {name}: {pays}
          </dt>
          <dd>{means}</dd>
        </div>
      ))}
    </dl>
    <p>{say("rules_of_the_stakes")}</p>
    <ul>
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

export const Rules = ({ game, label }: { game: Game; label: string }) => (
  <Popup label={label} title={say("how_to_play_game", { game: TITLES[game] })}>
    <Scrolling label={say("the_rules_of_game", { game: TITLES[game] })}>
      {game === "mei" ? <Mei /> : <Mediatore />}
    </Scrolling>
  </Popup>
);
