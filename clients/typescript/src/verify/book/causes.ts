import type { Commit } from "../chain.js";
import { need, needEvent } from "../fault.js";
import type { Export, WholeEvent } from "../types.js";
import { effectOf } from "./effects.js";
import { BookState } from "./state.js";

const MAY_REJECT_OTHERS = ["pay", "reverse", "propose", "approve", "remove_deleted"];

/** Each commit's events must be its command's, and no others. */
export function checkCauses(file: Export, commits: readonly Commit[]) {
  const first = file.events[0] as WholeEvent;
  need(first.type === "book_opened" && first.data.book === file.book, "wrong_start", first);
  const book = new BookState(first.data);
  for (const commit of commits) {
    const { by, move } = commit.cause;
    const effect = effectOf(commit, book);
    need(effect, "unknown_command", commit);
    need(effect.by.includes(by) && (move.type === "open") === (commit.version === 1), "wrong_sender", commit);
    const inPassing = ({ type, data }: WholeEvent) =>
      type === "proposal_rejected" && data.by === null && MAY_REJECT_OTHERS.includes(move.type);
    const events = commit.events.filter((event) => !inPassing(event));
    for (const [index, each] of effect.events.entries())
      needEvent(events[index], each, "wrong_effect", commit.events[0]);
    const stray = events[effect.events.length];
    need(!stray, "stray_event", stray);
    for (const event of commit.events) book.apply(event);
  }
}
