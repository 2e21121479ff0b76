import type { Schemas } from "../api/types";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Lists the parts of an uploaded file that the server left out. */
export function Notices({ of }: { of?: Schemas["ReadingNotice"][] }) {
  if (!of?.length) return null;
  return (
    <section class="notices" aria-label="Notices">
      <ul>
        {of.map(({ place, reason }) => (
          <li key={place + reason}>
            <strong>{capitalised(place)}:</strong> {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}
