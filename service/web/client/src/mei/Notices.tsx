import type { Schemas } from "../api/types";
import { say } from "../ui/language";

/** The server names a place in a file in English, such as `line 3`, `column F` or `header`, so that programs can read it. */
export const placeInWords = (place: string) =>
  place
    .replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g, (kind) => say("part_of_a_file", { kind }))
    .replace(/^./, (first) => first.toUpperCase());

/** Lists the parts of an uploaded file that the server left out. */
export function Notices({ of }: { of?: Schemas["ReadingNotice"][] }) {
  if (!of?.length) return null;
  return (
    <section class="notices" aria-label={say("notices")}>
      <ul>
        {of.map(({ place, reason }) => (
          <li key={place + reason}>
            <strong>{placeInWords(place)}:</strong> {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}
