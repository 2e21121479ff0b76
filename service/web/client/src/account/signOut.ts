import { ignoring, NoAnswer } from "../api/refusals";
import { failures } from "../evidence/failures";
import { cancelLatestSeek, myTablesInPlay } from "../seeks/seeking";
import { ask } from "../ui/actions";
import { allOf, say } from "../ui/language";
import { forgetEverything } from "../ui/remembered";
import { hasRecoveryCode, showRecoveryCode } from "./Recovery";
import { endToken, isFull, listTokens, ownToken, tokenName } from "./tokens";

async function agrees(title: string): Promise<boolean> {
  const [tokens, tables] =
    (await Promise.all([listTokens(), myTablesInPlay()]).catch(ignoring("unauthenticated"))) ?? [];
  const losses = [
    tables?.some(({ turn_seconds }) => turn_seconds) && say("you_are_in_a_game"),
    say("this_browsers_token_ends_wherever"),
    say("the_evidence_is_erased", { failed: failures.get().length > 0 }),
  ]
    .filter(Boolean)
    .join(" ");
  const others = tokens?.items.filter((each) => isFull(each) && !each.current) ?? [];
  const hasCode = hasRecoveryCode(tokens);
  // Another device is no sure way back, since it may be the one that was lost.
  if (!isFull(ownToken(tokens)) || tokens?.has_passkey || (hasCode && others.length))
    return !!(await ask(title, losses, say("sign_out")));
  const way = others.length
    ? say("only_other_devices", {
        devices: allOf(others.map((token) => say("quoted", { text: tokenName(token) }))),
        count: others.length,
      })
    : say("no_other_device", { hasCode });
  const getACode = say("get_a_recovery_code_first");
  const answer = await ask(title, `${way} ${losses}`, getACode, say("sign_out_anyway"));
  return answer === getACode ? showRecoveryCode(tokens, say("saved_so_sign_out")) : !!answer;
}

/** Somebody who signs out is about to walk away, and would not wait for the retries. */
function requireConnection() {
  if (!navigator.onLine) throw new NoAnswer("no_answer", "");
}

/** Asks, ends this browser's seek and token, and clears its stored data. Resolves to false if the visitor cancels. */
export async function signOut(title = say("sign_out_question")): Promise<boolean> {
  try {
    requireConnection();
    await cancelLatestSeek(); // first, so that a game which it has just led to is among the warnings
    if (!(await agrees(title))) return false;
    requireConnection();
    await endToken("current");
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    const risk = say("this_browser_can_forget");
    if (!(await ask(say("the_server_did_not_answer"), risk, say("forget_it_here")))) return false;
  }
  forgetEverything();
  return true;
}
