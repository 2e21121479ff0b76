import type { CardSet } from "../api/types";
import { isolated } from "../ui/names";

export const cardIn = (set: CardSet, id?: string | null) => set.cards.find((card) => card.id === id);

export const cardName = (set: CardSet, id?: string | null) => isolated(cardIn(set, id)?.name);
