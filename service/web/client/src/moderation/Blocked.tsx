import { REFRESH_MS } from "../account/tokens";
import { say } from "../ui/language";
import { Trouble } from "../ui/parts";
import { useBlocks } from "./blocks";
import { BlockButton } from "./Defences";

export function Blocked() {
  const { value: blocks, error } = useBlocks(REFRESH_MS);
  return (
    <section class="panel">
      <h2>{say("blocked_players")}</h2>
      <Trouble error={error} />
      {blocks?.length === 0 && <p class="soft">{say("you_have_blocked_nobody")}</p>}
      <ul class="list blocks">
        {blocks?.map(({ id, display_name }) => (
          <li key={id} class="row spread">
            <strong>{display_name}</strong>
            <BlockButton player={id} name={display_name} blocked />
          </li>
        ))}
      </ul>
    </section>
  );
}
