import type { Book, Schemas } from "../api/types";
import { say } from "../ui/language";
import { when } from "../ui/parts";
import { href } from "../ui/route";
import { namesIn } from "./ledger";

export function KeyChanges({ book, changes }: { book: Book; changes: Schemas["KeyChange"][] }) {
  if (!changes.length) return null;
  const names = namesIn(book);
  return (
    <>
      <h3>{say("when_a_key_changed")}</h3>
      <p class="soft">{say("about_key_changes")}</p>
      <ul class="list key-changes">
        {changes.toReversed().map(({ player, key, at, table }) => (
          <li key={`${player} ${key}`}>
            {say("began_to_use_a_key", { name: names[player] ?? say("another_member"), time: when(at) })}{" "}
            {table && <a href={href(`replays/${table}`)}>{say("go_to_the_table_or_book", { kind: "table" })}</a>}
            <small>
              <code>{key}</code>
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}
