import { session } from "../api/session";
import { watched } from "../ui/watched";

type Standing = { id: string; suspension?: string; name_locked?: boolean };

const latest = watched<Standing | undefined>(undefined);

export function noteStanding(now: Standing) {
  if (JSON.stringify(now) !== JSON.stringify(latest.get())) latest.set(now);
}

/** What the operator has in force against the player who is signed in. */
export function useStanding(): Standing | undefined {
  const [me, standing] = [session.use(), latest.use()];
  return standing?.id === me?.id ? standing : undefined;
}
