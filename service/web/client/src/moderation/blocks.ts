import { api, everyPage, ok } from "../api/client";
import { session } from "../api/session";
import { ask } from "../ui/actions";
import { say } from "../ui/language";
import { watched } from "../ui/watched";
import { useLoaded } from "../ui/work";

const changes = watched(0);

/** It changes when this tab blocks or unblocks somebody. */
export const useBlocksMade = () => changes.use();

const listBlocks = () => everyPage((cursor) => ok(api.GET("/v1/players/me/blocks", { params: { query: { cursor } } })));

export const useBlocks = (everyMs?: number) =>
  useLoaded(async () => (session.get() ? listBlocks() : []), [changes.use()], everyMs);

export async function block(player: string, name: string) {
  if (!(await ask(say("block_name", { name }), say("about_blocking"), say("block")))) return;
  await ok(api.PUT("/v1/players/me/blocks/{player}", { params: { path: { player } } }));
  changes.set(changes.get() + 1);
  return say("you_have_blocked_name", { name });
}

export async function unblock(player: string, name: string) {
  await ok(api.DELETE("/v1/players/me/blocks/{player}", { params: { path: { player } } }));
  changes.set(changes.get() + 1);
  return say("you_have_unblocked_name", { name });
}
