import { Fragment } from "preact";
import { Popup } from "../ui/parts";

const COLUMNS = {
  "name, kind": "Every card has both. Its kind is mei, buff, spell or trap.",
  "attack, defense": "For a Mei. A buff raises one of the two.",
  "effect1 to effect3": "For a spell or trap. At most one may need a target.",
  continuous: "Yes, for a spell that stays in play. It has only aura and upkeep.",
  "deck rush: Its name": "A ready-made deck of 36 to 55 cards, with each card's copies.",
};
const EFFECTS = {
  "damage 200, heal 200, draw 1": "Life points and cards.",
  "modify own 200 0": "A Mei's attack and defense, for this turn. Or: opponent.",
  "destroy mei": "An opposing card. Or: buff, spell.",
  "bounce opponent": "A Mei goes back to the hand. Or: own.",
  "revive, recover": "From your graveyard, a Mei to the field or a card to your hand.",
  "negate attack": "Ends the attack on you.",
  "aura own 100 0": "Changes every Mei of that side.",
  "upkeep heal 50": "As each of your turns starts. Or: damage.",
};

const Terms = ({ of }: { of: object }) => (
  <dl>
    {Object.entries(of).map(([term, meaning]) => (
      <Fragment key={term}>
        <dt>{term}</dt>
        <dd>{meaning}</dd>
      </Fragment>
    ))}
  </dl>
);

export const Columns = () => (
  <Popup label="How to write a card">
    <h3>Columns</h3>
    <Terms of={COLUMNS} />
    <p>
      Rows above the header can give the set's name and max_copies. A row or column that starts with # is a comment.
    </p>
    <h3>Effects</h3>
    <Terms of={EFFECTS} />
  </Popup>
);
