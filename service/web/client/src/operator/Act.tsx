import type { ComponentChildren } from "preact";
import { act, ask, askForTexts, type TextField } from "../ui/actions";
import { say } from "../ui/language";
import { Copyable } from "../ui/parts";
import { readAgain } from "./client";

type Props = {
  label: string;
  /** The name of what it is done to. */
  to?: string;
  about: ComponentChildren;
  /** It is asked for before the reason, and `run` gets what was typed. */
  field?: TextField;
  primary?: boolean;
  /** It may return a sentence that says how it went. */
} & (
  | { routine?: false; run: (reason: string, typed: string) => Promise<unknown> }
  // A routine act takes nothing from anybody, so its reason may be left out.
  | { routine: true; run: (reason: string | undefined, typed: string) => Promise<unknown> }
);

/** A button for one of the operator's acts. It says what the act does, and asks for its reason. */
export function Act(props: Props) {
  const { label, to, about, field, primary, routine } = props;
  async function press() {
    const why = { label: routine ? say("reason_if_any") : say("reason"), maxLength: 200, required: !routine };
    const text = (
      <>
        {to && <p class="subject">{to}</p>}
        <p>{about}</p>
        {!routine && <p class="soft">{say("players_read_the_reason")}</p>}
      </>
    );
    const typed = await askForTexts(label, text, label, field ? [field, why] : [why]);
    if (!typed) return;
    const [reason = "", other = ""] = typed.reverse();
    const running = props.routine ? props.run(reason || undefined, other) : props.run(reason, other);
    const said = await running.finally(readAgain);
    return typeof said === "string" ? said : say("that_is_done");
  }
  return (
    <button
      type="button"
      class={primary ? "primary" : ""}
      aria-label={to && `${label}: ${to}`}
      onClick={() => act(press)}
    >
      {label}
    </button>
  );
}

/** Shows a secret that the server does not keep. */
export async function showOnce(label: string, secret: string, about: ComponentChildren) {
  readAgain();
  await ask(
    say("copy_it_now"),
    <>
      {about}
      <Copyable label={label} text={secret} />
    </>,
  );
}
