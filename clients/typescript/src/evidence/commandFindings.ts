// Compares the commands that a device signed with those that an export has in its player's name.
import { bookCommands } from "../verify/book/statements.js";
import { commitsOf } from "../verify/chain.js";
import type { Export, WholeEvent } from "../verify/index.js";
import { tableCommands } from "../verify/table/statements.js";
import { excused, failure, type Held, LOST } from "./findings.js";
import type { Attempt } from "./journal.js";
import type { Data, Finding } from "./types.js";

type Has = (type: string, test?: (data: Data) => boolean) => boolean;

/**
 * These commands succeed with no change if their goal is already met, and no reply says so. Each tells whether the
 * export can explain that. `now` sees only the events that stood when the command was signed, or came later.
 */
const ALREADY_MET: Record<string, (statement: Data, ever: Has, now: (...types: string[]) => Has) => boolean> = {
  ask_pause: (_, ever) => ever("pause_asked"),
  withdraw_pause: () => true,
  reserve: () => true,
  remove_player: ({ occupant }, ever) =>
    !occupant || ever("player_left") || ever("player_removed") || ever("seat_opened"),
  cancel: (_, ever) => ever("table_finished", ({ reason }) => reason === "cancelled"),
  join: ({ player }, _, now) => now("member_joined", "member_left")("member_joined", (data) => data.player === player),
  remove: ({ member }, _, now) => now("member_joined", "member_left")("member_left", (data) => data.player === member),
  withdraw_invite: (_, __, now) => now("invite_replaced", "invite_withdrawn")("invite_withdrawn"),
  reject: ({ proposal }, ever) => ever("proposal_rejected", (data) => data.proposal === proposal),
  approve: ({ proposal, player }, ever) =>
    ["proposal_made", "proposal_approved"].some((type) =>
      ever(type, (data) => data.proposal === proposal && data.by === player),
    ),
  change_settings: ({ treasurer, max_stake, needs_consent }, _, now) =>
    ["book_opened", "settings_changed"].some((type) =>
      now("book_opened", "settings_changed")(
        type,
        (data) =>
          (treasurer ?? data.treasurer) === data.treasurer &&
          (max_stake ?? data.max_stake ?? 0) === (data.max_stake ?? 0) &&
          Boolean(needs_consent ?? data.needs_consent) === Boolean(data.needs_consent),
      ),
    ),
};

function changedNothing({ statement, version }: Attempt, events: WholeEvent[]): boolean {
  const ever: Has = (type, test = () => true) => events.some((event) => event.type === type && test(event.data));
  const now =
    (...types: string[]): Has =>
    (type, test = () => true) => {
      const about = events.filter((event) => types.includes(event.type) && (!event.data.player || test(event.data)));
      const standing = about.findLastIndex((event) => event.version <= version);
      return about.slice(Math.max(0, standing)).some((event) => event.type === type && test(event.data));
    };
  return ALREADY_MET[statement.type]?.(statement, ever, now) ?? false;
}

/** Unless `isWhole`, a command may yet be exported. */
export function sentFindings(held: Held, events: WholeEvent[], isWhole: boolean): Finding[] {
  const commits = new Map<string, number>();
  for (const { cause, version } of events) {
    if (cause?.signature)
      commits.set(`${cause.signature.key}.${cause.signature.version}.${cause.signature.value}`, version);
  }
  const requests = new Map<string, Attempt[]>();
  for (const attempt of held.attempts)
    requests.set(attempt.request, [...(requests.get(attempt.request) ?? []), attempt]);

  return [...requests].flatMap(([request, attempts]) => {
    const first = attempts[0] as Attempt;
    const { statement } = first;
    const found = [...new Set(attempts.flatMap(({ signature }) => commits.get(signature) ?? []))];
    if (found.length > 1) {
      return [
        failure("command_repeated", Math.max(...found), `You sent one \`${statement.type}\`, and it is there twice.`),
      ];
    }
    const answer = held.answers.get(request);
    if (found.length || (!isWhole && (answer ?? Infinity) > events.length)) return [];
    if (answer !== undefined && changedNothing(first, events)) return [];
    const finding =
      statement.type === "ready" && statement.entropy
        ? failure("secret_unused", first.version, "A secret that you sent was not used.")
        : failure("command_missing", first.version, `A \`${statement.type}\` that you signed is not there.`);
    if (held.lost.has(request)) return [excused(finding, LOST)];
    // An answer that is no later than the signature repeats that of an earlier request with the same key.
    const wasChange = answer !== undefined && (answer ?? Infinity) > first.version;
    return [wasChange ? finding : excused(finding, " The server never said that it had taken effect.")];
  });
}

/** Tells the first command in the player's name that has no signature, and the first with each key but this one. */
export function authorFindings(file: Export, player: string, key: string): Finding[] {
  const commands = (file.table ? tableCommands : bookCommands)(file, commitsOf(file.events));
  const firsts = new Map<string | undefined, number>();
  for (const { commit } of commands.filter((each) => each.statement && each.player === player)) {
    const used = commit.cause.signature?.key;
    if (used !== key && !firsts.has(used)) firsts.set(used, commit.version);
  }
  return [...firsts].map(([other, version]) => {
    if (!other) return failure("command_unsigned", version, "A command in your name has no signature.");
    const detail = `A command in your name is signed with ${other}, which is not this device's key.`;
    return excused(failure("unknown_key", version, detail), " A second device of yours would explain it.");
  });
}
