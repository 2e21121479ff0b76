import { ignoring, NoAnswer } from "../api/refusals";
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
    "This browser's token ends, wherever else it is used too. Decks that are not saved are lost.",
  ]
    .filter(Boolean)
    .join(" ");
  const others = tokens?.items.filter((each) => isFull(each) && !each.current) ?? [];
  const hasCode = hasRecoveryCode(tokens);
  // Another device is no sure way back, since it may be the one that was lost.
  if (!isFull(ownToken(tokens)) || (hasCode && others.length)) return !!(await ask(title, losses, "Sign out"));
  const way = others.length
    ? say("only_other_devices", { devices: allOf(others.map(tokenName)), count: others.length })
    : say("no_other_device", { hasCode });
  const getACode = "Get a recovery code first";
  const answer = await ask(title, `${way} ${losses}`, getACode, "Sign out anyway");
  return answer === getACode ? showRecoveryCode(tokens, "I have saved it. Sign out") : !!answer;
}

/** Asks, ends this browser's seek and token, and clears its stored data. Resolves to false if the visitor cancels. */
export async function signOut(title = "Sign out?"): Promise<boolean> {
  try {
    await cancelLatestSeek(); // first, so that a game which it has just led to is among the warnings
    if (!(await agrees(title))) return false;
    await endToken("current");
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    const risk = "This browser can forget your token, but that does not end it. With no other, you lose the account.";
    if (!(await ask("The server did not answer", risk, "Forget it here"))) return false;
  }
  forgetEverything();
  return true;
}
