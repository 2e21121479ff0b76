import { withoutNulls } from "../canonical.js";
import type { Commit } from "../chain.js";
import type { Command } from "../commands.js";
import { need } from "../fault.js";
import type { Export, WholeEvent } from "../types.js";
import { BookState } from "./state.js";

/** `book` is as it was before the commit, whose events must have been found to be its command's. */
function commandOf(commit: Commit, book: BookState): Command {
  const { by, move, sender } = commit.cause;
  const { type, proposal } = move;
  const { currency, needs_signatures } = book.opened;
  const { amounts } = commit.events.find((event) => event.data.amounts)?.data ?? {};
  const stated = (player: unknown, members: object = {}, serverMay = false): Command => {
    need(typeof player === "string", "wrong_sender", commit);
    return { commit, player, statement: withoutNulls({ type, player, ...members }), serverMay };
  };
  need(sender === undefined, "wrong_sender", commit);
  if (by !== "player") return { commit, player: null };
  switch (type) {
    case "open":
      return { commit, player: move.treasurer };
    case "join": {
      const { max_stake, needs_consent } = book.settings;
      return stated(move.player, { currency, max_stake, needs_consent, needs_signatures: Boolean(needs_signatures) });
    }
    case "change_settings":
      return stated(move.by, {
        treasurer: move.treasurer,
        max_stake: move.max_stake,
        needs_consent: move.needs_consent,
      });
    case "remove":
      return stated(move.by, { member: move.player }, move.by === move.player);
    case "pay":
    case "write_off":
    case "adjust":
      return stated(move.entered_by, { amounts, currency });
    case "reverse":
      return stated(move.entered_by, { payment: move.payment, amounts, currency });
    case "propose":
      return stated(move.by, { kind: move.kind, amounts, currency, line: move.line });
    case "approve": {
      const open = book.proposals.get(proposal);
      return stated(move.by, { proposal, kind: open?.kind, amounts: open?.amounts, currency });
    }
    case "reject":
      return stated(move.by, { proposal }, true);
    default:
      return stated(move.by);
  }
}

export function bookCommands(file: Export, commits: readonly Commit[]): Command[] {
  const book = new BookState((file.events[0] as WholeEvent).data);
  return commits.map((commit) => {
    const command = commandOf(commit, book);
    for (const event of commit.events) book.apply(event);
    return command;
  });
}
