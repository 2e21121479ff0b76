import { say } from "../ui/language";

const ERASED = /^\(erased\)/;
const BOT = /^bot-(\w+)-(\d+)$/;

type Named = { player?: string; name?: string; display_name?: string; display_names?: Record<string, string> };

export const erased = (name: string) => name.replace(ERASED, say("erased_name"));

/** The API names house bots and erased players in English. This changes a reply so that they match its sentences. */
export function withLocalNames<T>(reply: T): T {
  if (!reply || typeof reply !== "object") return reply;
  const named: Named = reply;
  const [, kind, number] = String(named.player).match(BOT) ?? [];
  if (named.display_name) {
    const bot = kind && say("house_bot", { kind, number });
    named.display_name = bot ? named.display_name.replace(named.name ?? "", bot) : erased(named.display_name);
  }
  const names = named.display_names ?? {};
  for (const [player, name] of Object.entries(names)) names[player] = erased(name);
  for (const [member, each] of Object.entries(reply)) if (member !== "events") withLocalNames(each);
  return reply;
}
