import { NoAnswer, Refused } from "mazzo-client";
import type { Schemas } from "./types";

/**
 * The API's errors are for programmers. The first pattern that matches "code path fields" gives a message for players.
 */
const WORDS: [RegExp, string][] = [
  [/^unauthenticated \S*\/sessions /, "That link or code is wrong, too old or already used. Get a new one."],
  [/^insufficient_scope/, "This browser was signed in with a limited link, which does not allow that."],
  [/^seat_reserved/, "The free seats are kept for other players."],
  [/^already_started/, "The game has started, so it cannot be cancelled."],
  [/^player_in_round \S*\/members\//, "A game in this book is still being played. Wait for it to finish."],
  [
    /^still_treasurer \S*\/players\//,
    "You are the treasurer of a book that has other members. Open it under Books, and make another member the treasurer first.",
  ],
  [/^player_deleted/, "That names a player who has deleted their account, so it can no longer be entered."],
  [/^overpayment \S*\/write-offs /, "That debt has changed meanwhile. Look at it again."],
  [/^still_treasurer/, "Make another member the treasurer first."],
  [/^other_members/, "Somebody else is in this book now, so it cannot be closed."],
  [
    /^balance_outstanding \S*\/books\/\w+ /,
    "You or a former member still owe something in this book. Settle that first.",
  ],
  [/^proposal_closed/, "That has been entered, rejected or withdrawn meanwhile."],
  [/^balance_outstanding \S*\/members\//, "You still owe or are owed something in this book. Settle that first."],
  [/^player_in_round/, "You are in the middle of a game. Finish it or leave it first."],
  [/^balance_outstanding/, "You still owe or are owed money in a book. Settle that first."],
  [/^not_found \S*\/rematch /, "You have given up your seat at the rematch, or are no longer in its book."],
  [/^unauthenticated/, "This browser's sign-in is no longer valid. Sign out under Account, and in again."],
  [/^forbidden \S*\/players /, "This server needs a registration key. Ask whoever runs it."],
  [
    /^forbidden \S*\/seats /,
    "This table seats only the members of its book, and only within the book's highest stake.",
  ],
  [/^forbidden \S*\/payments /, "Only the one who was paid can record that, or the treasurer if someone else paid."],
  [/^forbidden \S*\/reversal /, "Only the payer can reverse that, or the treasurer if someone else was paid."],
  [/^forbidden/, "You are not allowed to do that."],
  [/^not_found \S*\/tables\//, "There is no such table, or it is private. Ask its players for the invite link."],
  [/^not_found \S*\/members /, "That invite link does not work. Ask a member for a new one."],
  [/^not_found \S*\/books\//, "There is no such book, or you are not in it. Ask a member for the invite link."],
  [/^not_found \S*\/card-sets\//, "There is no such card set."],
  [/^not_found \S*\/ratings/, "There is no such player. The account may have been deleted."],
  [/^not_found/, "That is not there any more."],
  [/^not_seated/, "You have no seat at this table."],
  [/^(not_your_turn|stale_decision|illegal_move|unknown_version)/, "The game has moved on. Look at it again."],
  [/^(table_full|seat_taken)/, "Somebody else has just taken that seat."],
  [/^already_seated/, "You are already sitting at this table."],
  [/^table_not_playing/, "This table has finished."],
  [/^table_not_finished/, "There is nothing to replay until a round has ended."],
  [/^overpayment/, "That is more than the payer owes, or more than the other is owed."],
  [/^already_reversed/, "That has been reversed already."],
  [/^book_full/, "This book has no room for another member."],
  [/^limit_reached \S*\/proposals /, "You have too many open proposals, or that is more than a book can hold."],
  [/^limit_reached \S*\/statement /, "That is more than a spreadsheet can hold. Choose a shorter period."],
  [/^limit_reached \S*\/books\//, "That would take a balance past the most that a book can hold."],
  [/^precondition_failed/, "That was changed on another device meanwhile. Open it again first."],
  [/^too_large/, "That is too long to send."],
  [/^rate_limited/, "That was too many requests at once. Wait a minute, and try again."],
  [/^invalid_deck/, "That deck cannot be played here. Choose another."],
  [/^invalid_request \S*\/rematch stake/, "The book no longer allows this table's stake."],
  [/^invalid_request \S*\/(statement to|tables until)$/, "The period ends before it starts."],
  [/^invalid_request \S*\/proposals played_at$/, "That date is in the future."],
  [/^invalid_request \S*\/proposals line$/, "That line changed nobody's balance."],
  [/^invalid_request .*\b(amount|max_stake|amounts\S*)$/, "That amount is too small or too large."],
  [/^invalid_request \S*\/(payments|proposals) to$/, "Nobody pays themselves. Choose two different members."],
  [/^invalid_request .* name$/, "Type a name, on one line."],
  [/^invalid_request/, "Something that was entered is not valid. Check it, and try again."],
];

export class Refusal extends Error {
  constructor(
    readonly problem: Schemas["Problem"],
    path: string,
  ) {
    const subject = `${problem.code} ${path} ${Object.keys(problem.errors ?? {})[0] ?? ""}`;
    const general = problem.code === "limit_reached" ? problem.detail : "The server could not do that.";
    super(WORDS.find(([pattern]) => pattern.test(subject))?.[1] ?? general);
  }
}

/** A `catch` handler for the library's calls at a table, whose refusals are for programmers. */
export const wordedFor = (table: string) => (error: unknown) => {
  throw error instanceof Refused ? new Refusal(error.problem, `/tables/${table}`) : error;
};

export { NoAnswer };

/** The server did not answer, so the request may or may not have taken effect. */
export function noAnswer(request: Request, cause?: NoAnswer): NoAnswer {
  const why = cause?.code === "rate_limited" ? "There were too many requests at once." : "The server did not answer.";
  const doubt = "That may or may not have gone through. It is safe to try again: it will count only once.";
  const advice = request.method === "GET" ? "Try again in a moment." : doubt;
  const failure = new NoAnswer(cause?.code ?? "no_answer", `${why} ${advice}`);
  return Object.assign(failure, { retryAfterMs: cause?.retryAfterMs ?? 0 });
}

export const refusedAs = (error: unknown, ...codes: string[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.problem.code);

/** A `catch` handler that ignores these refusals, which mean that the request's goal is already met. */
export const ignoring =
  (...codes: string[]) =>
  (error: unknown) => {
    if (!refusedAs(error, ...codes)) throw error;
  };
