import { useState } from "preact/hooks";
import { session } from "../api/session";
import type { Schemas, Table } from "../api/types";
import { act } from "../ui/actions";
import { say } from "../ui/language";
import { isolated } from "../ui/names";
import { href } from "../ui/route";
import { block, unblock, useBlocks } from "./blocks";
import { report } from "./report";

type Person = { player: string; name: string };
type Where = { table?: string; invite?: string };

export const BlockButton = ({ player, name, blocked }: Person & { blocked?: boolean }) => {
  const label = blocked ? say("unblock") : say("block");
  return (
    <button
      type="button"
      class="quiet"
      aria-label={`${label}: ${name}`}
      onClick={() => act(() => (blocked ? unblock : block)(player, name))}
    >
      {label}
    </button>
  );
};

const Buttons = ({ table, invite, ...person }: Person & Where & { blocked?: boolean }) => (
  <>
    <BlockButton {...person} />
    <button
      type="button"
      class="quiet"
      aria-label={`${say("report")}: ${person.name}`}
      onClick={() => act(() => report(person.player, person.name, table, invite))}
    >
      {say("report")}
    </button>
  </>
);

/** The buttons that block and report another player. */
export function Defences(props: Person & Where) {
  const [me, blocks] = [session.use(), useBlocks().value];
  if (!me || me.id === props.player) return null;
  return <Buttons {...props} blocked={blocks?.some(({ id }) => id === props.player)} />;
}

function inviter({ creator, invited }: Table | Schemas["TableSummary"]): Person | undefined {
  const mine = invited.find(({ player }) => player === session.get()?.id);
  if (mine && creator !== mine.player && creator !== "matchmaker")
    return { player: creator, name: isolated(mine.invited_by) };
}

export function AgainstTheInviter({ table }: { table: Schemas["TableSummary"] }) {
  const person = inviter(table);
  return <div class="row">{person && <Buttons {...person} table={table.id} />}</div>;
}

/** Everybody else at a table, and whoever invited the player to it. */
export function PeopleAt({ table, invite }: { table: Table; invite?: string }) {
  const me = session.use();
  const [open, setOpen] = useState(false);
  const seated = [...table.replaced, ...table.seats].flatMap((each) =>
    each && !each.player.startsWith("bot-") ? [{ player: each.player, name: each.display_name }] : [],
  );
  const everybody = [inviter(table) ?? [], seated].flat();
  const others = [...new Map(everybody.map((each) => [each.player, each])).values()].filter(
    ({ player }) => player !== me?.id,
  );
  if (!me || !others.length) return null;
  return (
    <details class="panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say("block_or_report")}</summary>
      {open && (
        <ul class="list later">
          {others.map((each) => (
            <li key={each.player}>
              <strong>
                <a href={href(`players/${each.player}`)}>{each.name}</a>
              </strong>
              <div class="row">
                <Defences {...each} table={table.id} invite={invite} />
              </div>
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
