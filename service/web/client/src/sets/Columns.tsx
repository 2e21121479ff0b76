import { Fragment } from "preact";
import { say } from "../ui/language";
import { Popup } from "../ui/parts";

const COLUMNS = {
  "name, kind": say("every_card_has_both"),
  "attack, defense": say("for_a_mei"),
  "effect1, effect2, effect3": say("for_a_spell_or_trap"),
  continuous: say("yes_for_a_spell"),
  "deck rush: Its name": say("a_ready_made_deck"),
};
const EFFECTS = {
  "damage 200, heal 200, draw 1": say("life_points_and_cards"),
  "modify own 200 0": say("a_meis_attack_and_defense"),
  "destroy mei": say("an_opposing_card"),
  "bounce opponent": say("a_mei_goes_back"),
  "revive, recover": say("from_your_graveyard_a_mei"),
  "negate attack": say("ends_the_attack_on_you"),
  "aura own 100 0": say("changes_every_mei_of_that_side"),
  "upkeep heal 50": say("as_each_of_your_turns_starts"),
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
  <Popup label={say("how_to_write_a_card")}>
    <h3>{say("columns")}</h3>
    <Terms of={COLUMNS} />
    <p>{say("rows_above_the_header")}</p>
    <h3>{say("effects")}</h3>
    <Terms of={EFFECTS} />
  </Popup>
);
