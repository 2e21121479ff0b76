import { hex } from "../api/intentions";
import type { Schemas } from "../api/types";
import { say } from "../ui/language";

type Stored = Schemas["StoredEvent"];
export type Finding = { ok: boolean; detail: string };

/** RFC 8785, for values with no floats and only ASCII keys. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${members.map(([name, each]) => `${JSON.stringify(name)}:${canonical(each)}`).join(",")}}`;
}

const sha256 = async (bytes: Uint8Array<ArrayBuffer>) =>
  hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));

export async function checkHashes(events: Stored[]): Promise<Finding> {
  let previous = "0".repeat(64);
  for (const { hash, ...rest } of events) {
    previous = await sha256(new TextEncoder().encode(previous + canonical(rest)));
    if (previous !== hash) return { ok: false, detail: say("event_version_does_not_match", { version: rest.version }) };
  }
  return { ok: true, detail: say("the_hash_chain_of_length", { length: events.length }) };
}

export async function checkSeeds(events: Stored[]): Promise<Finding> {
  let previous = String(events[0]?.data.commitment);
  for (const { data } of events.filter(({ type }) => type === "seed_revealed")) {
    const seed = String(data.seed);
    if ((await sha256(Uint8Array.from(seed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)))) !== previous) {
      return { ok: false, detail: say("seed_is_wrong", { round: Number(data.round) }) };
    }
    previous = seed;
  }
  return { ok: true, detail: say("every_seed_leads_back") };
}
