import { ignoring } from "../api/refusals";
import { progress } from "../ui/actions";
import { say } from "../ui/language";
import { changeApplication, moderate, purge, whatWentIn } from "./sanctions";

export type Owner = { id: string; name: string; isApplication?: boolean };

const AT_ONCE = 5; // each suspension takes two seconds, and a browser has six connections

/** A deleted account cannot be suspended, and need not be. */
const suspend = ({ id, isApplication }: Owner, reason: string) =>
  isApplication
    ? changeApplication(id, { suspended: true }, reason)
    : moderate(id, { suspended: true, reason }).catch(ignoring("not_found"));

/**
 * Suspends them all before it purges any, since what they share goes only when all who share it are suspended and
 * purged. It stops at the first failure, and can be run again.
 */
export async function suspendAndPurge(owners: Owner[], reason: string): Promise<string> {
  const naming = (owner: Owner) => (error: Error) => {
    throw new Error(say("stopped_at_name", { name: owner.name, why: error.message }));
  };
  for (let done = 0; done < owners.length; done += AT_ONCE) {
    progress(say("suspending_done_of_count", { done, count: owners.length }));
    await Promise.all(owners.slice(done, done + AT_ONCE).map((each) => suspend(each, reason).catch(naming(each))));
  }
  const purges = [];
  for (const each of owners) {
    progress(say("purging_done_of_count", { done: purges.length, count: owners.length }));
    purges.push(await purge(each.id, reason).catch(naming(each)));
  }
  return whatWentIn(...purges);
}
