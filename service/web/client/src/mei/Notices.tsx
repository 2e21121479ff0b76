import type { Schemas } from "../api/types";
import { say } from "../ui/language";

/** The server names a place in a file as `line 3`, `card 2`, `row 2` or `column F`, in every language. */
export function placeInWords(place: string): string {
  const [, kind, which] = place.match(/^(line|card|row|column) (.+)/) ?? [];
  if (!kind) return place.charAt(0).toUpperCase() + place.slice(1);
  return say("place_in_a_file", { kind, which });
}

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
