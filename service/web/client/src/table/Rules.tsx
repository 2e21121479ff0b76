import { type Game, TITLES } from "../api/types";
import { CONTRACTS, SIGNALS } from "../mediatore/words";
import { say } from "../ui/language";
import { Popup, Scrolling } from "../ui/parts";

const Mediatore = () => (
  <>
    <p>{say("rules_of_the_deal")}</p>
    <p>
      An ace is worth a point. A 3, a 2 and each court card are worth a third. The last trick is worth a point, and
      takes the monte. Of the 11 points, 6 win. A bidder who gets the monte adds it to their hand, and discards four
      cards in its place. That is so in chiamo too. The highest bidder wins or loses these stakes:
    </p>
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
    <p>Bring your opponent from 2000 life points to 0. You draw a card as your turn starts, unless you hold seven.</p>
    <p>
      In a turn you may summon one Mei, put buffs under your Mei, and cast or set two spells or traps. Then attack once,
      or end the turn. In your first turn you must summon, may play one buff, and cannot attack.
    </p>
    <p>
      A battle sets the attacker's ATK against the target's DEF. The weaker Mei goes to the graveyard, and its owner
      loses the difference. A tie loses both. With no Mei to defend, the whole ATK is lost in life points.
    </p>
    <p>A buff counts in one battle and is then spent. Cards that you set face down can answer an attack on you.</p>
  </>
);

export const Rules = ({ game, label }: { game: Game; label: string }) => (
  <Popup label={label} title={`How to play ${TITLES[game]}`}>
    <Scrolling label={`The rules of ${TITLES[game]}`}>{game === "mei" ? <Mei /> : <Mediatore />}</Scrolling>
  </Popup>
);
