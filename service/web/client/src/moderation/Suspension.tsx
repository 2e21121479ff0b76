import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { useStanding } from "./standing";

export function Suspension() {
  const reason = useStanding()?.suspension;
  if (!reason) return null;
  return (
    <div class="trouble alarm" role="alert">
      <strong>{say("you_are_suspended", { reason: isolated(reason) })}</strong>
      <div>{say("what_a_suspended_player_can_do")}</div>
    </div>
  );
}
