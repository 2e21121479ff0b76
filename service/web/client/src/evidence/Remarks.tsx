import { say } from "../ui/language";
import type { Check } from "./checks";

export const Sentences = ({ of }: { of: string[] }) => (
  <ul class="sentences">
    {of.map((sentence) => (
      <li key={sentence}>{sentence}</li>
    ))}
  </ul>
);

/** Only the player can tell a second device from a forgery, so this gives them the keys to compare. */
export function UnknownKeys({ check: { report, file } }: { check: Check }) {
  const { player, key, findings } = file.evidence;
  if (!findings.some(({ code }) => code === "unknown_key")) return null;
  const others = report?.signers[player ?? ""]?.keys.filter((each) => each !== key) ?? [];
  return (
    <div class="notices unknown-keys">
      <p>{say("signed_with_unknown_keys", { count: others.length })}</p>
      <ul>
        {others.map((each) => (
          <li key={each}>
            <code>{each}</code>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The other findings that honest play explains. */
export function Remarks({ check: { findings } }: { check: Check }) {
  const codes = findings.flatMap(({ code, failure }) => (failure || code === "unknown_key" ? [] : [code]));
  return [...new Set(codes)].map((code) => (
    <p key={code} class="soft">
      {say("what_was_remarked", { code })}
    </p>
  ));
}
