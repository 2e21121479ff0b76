import type { Book } from "../api/types";

export const memberName = (book: Book, id?: string) =>
  book.balances.find(({ player }) => player === id)?.display_name ?? "";
