import { withoutNulls } from "../canonical.js";
import { type Commit, endOf, holds } from "../chain.js";
import type { Command } from "../commands.js";
import { need } from "../fault.js";
import { termsOf } from "../terms.js";
import type { Export } from "../types.js";
import { createdOf, isOfTheGame } from "./games.js";
import { TableState } from "./state.js";

/** The end of the last commit that asked for each kind of move. */
type Decisions = Record<"ready" | "throw" | "other", number>;

const SEATED_MAY_SEND = ["reserve", "sit"];

function checkSender(commit: Commit, table: TableState) {
  const { move, sender, signature, via } = commit.cause;
  const namesNobody = ["cancel", "reserve", "remove_player"].includes(move.type) || (move.type === "sit" && move.bot);
  const seated = SEATED_MAY_SEND.includes(move.type) && table.seats.some((seat) => seat && seat.player === sender);
  const hasOne = namesNobody && (signature || via === "operator_token");
  need(hasOne ? sender === table.created.creator || seated : sender === undefined, "wrong_sender", commit);
}

/** `table` is as it was before the commit. */
function commandOf(commit: Commit, table: TableState, decisions: Decisions): Command {
  const { by, seat, move, sender = null } = commit.cause;
  const { type } = move;
  const { creator } = table.created;
  const sitter = table.at(seat);
  const stated = (player: string | null, members: object = {}, serverMay = false): Command => {
    return { commit, player, statement: withoutNulls({ type, player, ...members }), serverMay };
  };
  if (by !== "player") return { commit, player: null };
  switch (type) {
    case "create":
      return { commit, player: creator };
    case "sit": {
      const { entropy, entropy_hash, bot } = move;
      return stated(
        bot ? sender : move.player,
        { entropy, entropy_hash, bot, terms: termsOf(table.created) },
        Boolean(bot),
      );
    }
    case "decline":
      return stated(table.reserved[seat as number] ?? null, { type: "leave" }, true);
    case "cancel":
      return stated(creator, {}, true);
    case "remove_player":
      return stated(creator, { seat: move.seat, occupant: table.at(move.seat)?.player });
    case "reserve":
      return stated(sender, { reserved: move.reserved });
  }
  if (!sitter || sitter.bot) return { commit, player: null };
  if (["leave", "ask_pause", "withdraw_pause"].includes(type)) return stated(sitter.player, {}, type === "leave");
  const decision = decisions[type === "ready" || type === "throw" ? type : "other"];
  return { commit, player: sitter.player, statement: withoutNulls(move), decision };
}

export function tableCommands(file: Export, commits: readonly Commit[]): Command[] {
  const table = new TableState(createdOf(file));
  const decisions: Decisions = { ready: 1, throw: 1, other: 1 };
  return commits.map((commit) => {
    checkSender(commit, table);
    const command = commandOf(commit, table, decisions);
    for (const event of commit.events) table.apply(event);
    if (holds(commit, "ready_asked")) decisions.ready = endOf(commit);
    if (holds(commit, "round_started", "throws_shown")) decisions.throw = endOf(commit);
    if (commit.events.some(isOfTheGame)) decisions.other = endOf(commit);
    return command;
  });
}
