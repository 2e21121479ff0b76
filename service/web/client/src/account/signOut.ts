import { ignoring, NoAnswer } from "../api/refusals";
import { ask } from "../ui/actions";
import { forgetEverything } from "../ui/remembered";
import { hasRecoveryCode, showRecoveryCode } from "./Recovery";
import { endToken, isFull, listTokens, ownToken } from "./tokens";

const ENDS = "This browser's token ends, wherever else it is used too. Decks that are not saved are lost.";
const GET_A_CODE = "Get a recovery code first";

async function agrees(title: string): Promise<boolean> {
  const tokens = (await listTokens().catch(ignoring("unauthenticated"))) ?? undefined;
  const last = isFull(ownToken(tokens)) && tokens?.items.filter(isFull).length === 1;
  if (!last) return !!(await ask(title, ENDS, "Sign out"));
  const way = hasRecoveryCode(tokens) ? "Only your recovery code will get you back" : "You will lose it for good";
  const answer = await ask(
    title,
    `No other device can manage this account. ${way}. ${ENDS}`,
    GET_A_CODE,
    "Sign out anyway",
  );
  return answer === GET_A_CODE ? showRecoveryCode(tokens, "I have saved it. Sign out") : !!answer;
}

/** Asks, ends this browser's token, and clears the browser's stored data. Resolves to false if the visitor cancels. */
export async function signOut(title = "Sign out?"): Promise<boolean> {
  try {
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
