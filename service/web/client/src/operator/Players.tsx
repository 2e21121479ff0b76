import { ok, sleep } from "../api/client";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";
import { Field, when } from "../ui/parts";
import { useKept } from "../ui/returning";
import { href } from "../ui/route";
import { useLoaded } from "../ui/work";
import { operator, useCurrentPages } from "./client";
import { named, Rows, Tag } from "./parts";

const TYPING_MS = 250;

export const PlayerTags = ({ of }: { of: Schemas["ManagedPlayer"] }) => (
  <>
    <Tag urgent when={of.suspended}>
      {say("under_suspension")}
    </Tag>
    <Tag when={of.name_locked}>{say("name_locked")}</Tag>
    <Tag when={of.deleted}>{say("tag_for_a_deleted_account")}</Tag>
    <Tag when={of.application}>{say("of_an_application")}</Tag>
  </>
);

export function Players({ address }: { address?: string }) {
  const [typed, setTyped] = useKept("search", "");
  const [suspended, setSuspended] = useKept("suspended", false);
  const q = useLoaded(() => sleep(TYPING_MS).then(() => typed.trim()), [typed]).value ?? typed.trim();
  const query = { q: q || undefined, suspended: suspended || undefined, address };
  const page = (cursor?: string) =>
    ok(operator.GET("/v1/operator/players", { params: { query: { ...query, cursor } } }));
  const players = useCurrentPages("players", page, [q, suspended, address]);
  return (
    <section class="panel">
      <div class="row end">
        <Field label={say("name_or_id")}>
          <input
            type="search"
            dir="auto"
            maxLength={40}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        <label class="check">
          <input type="checkbox" checked={suspended} onChange={() => setSuspended(!suspended)} />
          {say("only_under_suspension")}
        </label>
      </div>
      {address && (
        <p class="aside">
          {say("only_from_one_address")} <a href={href("operator/players")}>{say("show_everybody")}</a>
        </p>
      )}
      <Rows of={players} empty={say("nobody_fits")}>
        {(player) => (
          <li key={player.id}>
            <a href={href(`operator/players/${player.id}`)}>
              <span>
                <strong>{named(player.id, player.name)}</strong>
                <PlayerTags of={player} />
                <small>{say("registered_on_time", { time: when(player.registered_at) })}</small>
              </span>
            </a>
          </li>
        )}
      </Rows>
    </section>
  );
}
