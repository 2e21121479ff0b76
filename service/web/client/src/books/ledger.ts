import { api, ok } from "../api/client";
import { session } from "../api/session";
import type { Book, Proposal, Schemas } from "../api/types";
import { type Currency, inMajorUnits } from "../ui/money";
import { isolated } from "../ui/names";

/** What a book's panels need to know. A former member can read this much too. */
export type Ledger = Currency & {
  id: string;
  former?: boolean;
  /** True once the book's last member has left. */
  closedForGood?: boolean;
  /** The players who have deleted their account. A former member knows only of those in their own transfers. */
  deleted: string[];
  names: Record<string, string>;
  transfers: Schemas["Transfer"][];
  proposals: Proposal[];
  /** Whether I may enter, with no proposal, a line that costs one player and favours another. */
  mayEnter: (costs?: string, favours?: string) => boolean;
  /** Whether I am the treasurer. */
  isTreasurer?: boolean;
  reload: () => void;
};

export const inBook = ({ id }: { id: string }) => ({ path: { book: id } });

export const namesIn = (book: Book) =>
  Object.fromEntries(book.balances.map((each) => [each.player, each.display_name]));

export const present = (book: Book) => book.balances.filter(({ former, deleted }) => !former && !deleted);

export const goneAs = ({ deleted }: { deleted: boolean }) => (deleted ? "deleted account" : "former member");

type Amounts = { amounts: Record<string, number>; from?: string; to?: string; amount?: number };

/** Whether a line or a proposal names a deleted account. If so, it cannot be reversed or entered. */
export const namesDeleted = ({ amounts }: Amounts, { deleted }: Ledger) => deleted.some((player) => player in amounts);

/** A line's or a proposal's amounts, in words. */
export function amountsOf({ amounts, from = "", to = "", amount }: Amounts, names: Ledger["names"], of: Currency) {
  const name = (player: string) => names[player] ?? "Another member";
  if (amount) return `${name(from)} paid ${name(to)} ${inMajorUnits(amount, of)}`;
  return Object.entries(amounts)
    .map(([player, each]) => `${name(player)} ${inMajorUnits(each, of, true)}`)
    .join(" · ");
}

/** Says when a proposal will count. Players whose amounts have this `sign` must approve it. */
export function whenItCounts(amounts: Record<string, number>, sign: 1 | -1): string {
  const others = Object.entries(amounts).some(([player, amount]) => amount * sign > 0 && player !== session.get()?.id);
  return others
    ? "That takes effect once all who lose by it have approved."
    : "That costs only you, so it takes effect at once.";
}

export const listed = (players: string[], names: Ledger["names"]) =>
  new Intl.ListFormat("en").format(players.map((player) => names[player] ?? ""));

export const waitingFor = ({ waiting_for, display_names }: Proposal) => listed(waiting_for, display_names);

export function titleOf({ table, round, type, payment, reason, note }: Schemas["Line"]): string {
  if (table) return `Round ${round} of a table`;
  const reversal = payment ? "Payment reversed" : "Line reversed";
  const [kind, why] = [{ payment: "Payment", reversal, result: "Game played elsewhere" }[type], reason ?? note];
  return `${kind ?? "Adjustment"}${why ? `: ${isolated(why)}` : ""}`;
}

export async function propose(ledger: Ledger, body: Schemas["NewProposal"]): Promise<string> {
  const proposal = await ok(api.POST("/v1/books/{book}/proposals", { params: inBook(ledger), body }));
  ledger.reload();
  return proposal.status === "open" ? `Proposed. It waits for ${waitingFor(proposal)}.` : "It is entered in the book.";
}
