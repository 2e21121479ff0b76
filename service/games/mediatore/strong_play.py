"""How the `strong` house bot plays its cards: it counts what has gone, and backs its partner."""

from domain.mediatore.cards import DECK, STRENGTH, Card, thirds
from domain.mediatore.tricks import best_card, playable
from domain.units import Json


def choose_card(table: Json) -> Card:
    count = _Count(table)
    return count.follow() if count.trick else count.lead()


class _Count:
    def __init__(self, table: Json) -> None:
        self.field = field = table["field"]
        self.me: int = table["you"]
        self.hand: tuple[Card, ...] = tuple(table["hand"]["cards"])
        self.trick: list[Json] = field["trick"]
        self.voids: set[tuple[int, str]] = set()
        gone = {*self.hand, *(table["hand"]["monte"] or ())}
        for trick in (*(each["cards"] for each in field["tricks"]), self.trick):
            for played in trick:
                gone.add(played["card"])
                if played["card"][1] != trick[0]["card"][1]:
                    self.voids.add((played["seat"], trick[0]["card"][1]))
        self.unseen = [card for card in DECK if card not in gone]
        self.friends = self._friends()

    def lead(self) -> Card:
        rivals = [seat for seat in range(4) if seat != self.me and seat not in self.friends]
        sure = [card for card in self.hand if not self._beatable(card, rivals)]
        if len(sure) == len(self.hand):
            return max(sure, key=lambda card: STRENGTH[card])
        longest = max(self.hand, key=self._suit_promise)[1]
        suit = [card for card in self.hand if card[1] == longest]
        if suit[0] in sure:
            # Leading a sure winner draws out the others' cards. The last sure winner is saved for the last trick.
            if len(sure) > 1 or len(self.hand) < 3 or len(suit) > 1:
                return suit[0]
            return min((card for card in self.hand if card not in sure), key=self._cost)
        called = self.field["called"]
        if self.me == self.field["bidder"] and called in self.unseen and self.field["contract"] == "chiamo":
            towards_partner = [card for card in self.hand if card[1] == called[1] and card not in sure]
            if towards_partner:
                return min(towards_partner, key=self._cost)
        # Drive out the card that stops the long suit, with a card that costs little.
        return min(suit, key=self._cost)

    def follow(self) -> Card:
        cards = tuple(played["card"] for played in self.trick)
        allowed, best = playable(self.hand, cards), best_card(cards)
        later = [(self.me + step) % 4 for step in range(1, 4 - len(cards))]
        rivals = [seat for seat in later if seat not in self.friends]
        winners = [card for card in allowed if card[1] == best[1] and STRENGTH[card] > STRENGTH[best]]
        sure = [card for card in winners if not self._beatable(card, rivals)]
        friend_leads = self.trick[cards.index(best)]["seat"] in self.friends
        if friend_leads and not self._beatable(best, rivals):
            return max(allowed, key=self._gift)
        if sure:
            return max(sure, key=lambda card: (card[0] == "1", -STRENGTH[card]))
        cheap = [card for card in winners if card[0] not in "21"]
        return min(cheap if cheap and not friend_leads and len(rivals) < 2 else allowed, key=self._cost)

    def _friends(self) -> set[int]:
        """The other seats that are known to be on this bot's side."""
        field = self.field
        bidder, partner = field["bidder"], field["partner"]
        if self.me in (bidder, partner):
            return {bidder, partner} - {self.me, None}
        if field["alone"] is None:
            return set()
        return {0, 1, 2, 3} - {self.me, bidder, partner}

    def _beatable(self, card: Card, rivals: list[int]) -> bool:
        higher = any(other[1] == card[1] and STRENGTH[other] > STRENGTH[card] for other in self.unseen)
        return higher and any((seat, card[1]) not in self.voids for seat in rivals)

    def _above(self, card: Card) -> int:
        return sum(other[1] == card[1] and STRENGTH[other] > STRENGTH[card] for other in self.unseen)

    def _length(self, card: Card) -> int:
        return sum(held[1] == card[1] for held in self.hand)

    def _suit_promise(self, card: Card) -> float:
        suit = [held for held in self.hand if held[1] == card[1]]
        return len(suit) + sum(0.7 for held in suit if not self._above(held)) - 0.5 * self._above(suit[0])

    def _cost(self, card: Card) -> float:
        """What is lost by playing the card to a trick that the other side may take."""
        above, length = self._above(card), self._length(card)
        top = next(held for held in self.hand if held[1] == card[1])
        guards = card != top and top[0] in "21" and length == self._above(top) + 1
        winner = 5.0 if above == 0 else 1.5 if above == 1 and length > 1 else 0.0
        return thirds([card]) + winner + 1.5 * guards + 0.05 * STRENGTH[card] + 0.1 * length

    def _gift(self, card: Card) -> float:
        """What is gained by putting the card on a trick that is already ours."""
        return 2.0 * thirds([card]) - self._cost(card)
