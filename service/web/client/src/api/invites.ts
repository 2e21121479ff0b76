import { remembered } from "../ui/remembered";
import { session } from "./session";

/** The invites that this tab was opened with, by table or book, and the player who held them, if any. */
const held = remembered<{ player?: string; invites: Record<string, string> }>(
  "mazzo.invites",
  { invites: {} },
  { storage: "sessionStorage" },
);

/** Another tab may have signed out meanwhile, so the invites of any other player are dropped. */
function current(): Record<string, string> {
  const [{ player, invites }, me] = [held.get(), session.get()?.id];
  if (player !== me && Object.keys(invites).length) held.set({ player: me, invites: player ? {} : invites });
  return held.get().invites;
}

export const keepInvite = (id: string, invite: string) =>
  held.set({ player: session.get()?.id, invites: { ...current(), [id]: invite } });

export function useInvite(id: string): string | undefined {
  held.use();
  return Object.hasOwn(current(), id) ? current()[id] : undefined;
}
