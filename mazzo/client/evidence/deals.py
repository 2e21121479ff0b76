"""Checks that each deal in an export follows from its seed and the seats' entropy. It judges no move."""

import hmac
import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from mazzo.client.evidence.crypto import Json, canonical, hash_of
from mazzo.client.evidence.seats import Seats, Unsound

MEDIATORE_DECK = [rank + suit for suit in "DCSB" for rank in "321RCF7654"]
MEI_HAND = 7
MOST_CARDS = MOST_REDRAWS = 2000  # far beyond any real duel, so that a forged one cannot take for ever


class Draws:
    def __init__(self, seed: bytes, table: str, round: int, label: str, entropies: list[str]) -> None:
        self._words = self._stream(hmac.digest(seed, canonical([table, round, label, entropies]).encode(), "sha256"))

    @staticmethod
    def _stream(key: bytes) -> Iterator[int]:
        for block in count():
            yield from struct.unpack(">8I", hmac.digest(key, block.to_bytes(4, "big"), "sha256"))

    def below(self, n: int) -> int:
        return next(word for word in self._words if word < 2**32 - 2**32 % n) % n

    def shuffle(self, cards: list[str]) -> list[str]:
        pile = [*cards]
        for i in range(len(pile) - 1, 0, -1):
            j = self.below(i + 1)
            pile[i], pile[j] = pile[j], pile[i]
        return pile


def check_deals(export: Json) -> None:
    events = export["events"]
    seats, seeds = Seats(events[0]), _seeds(events)
    deal: _Deal | None = None
    rounds, thrown_in, dealer = 0, False, None
    for event in events:
        type, version = event["type"], event["version"]
        if type == "round_started":
            rounds += 1
            _require(not deal and event["data"]["round"] == rounds <= len(seeds), version, "A round has no seed.")
            all_ready = seats.asked and seats.are_taken and seats.ready == set(range(seats.count))
            follows = all_ready or thrown_in or not seats.terms.get("sealed")
            _require(follows, version, "A sealed round starts before every seat is ready.")
            deal = _Deal(export, seats, rounds, seeds[rounds - 1], dealer)
            dealer, thrown_in = deal.dealer, False
        elif type == "seed_revealed":
            _require(deal and event["data"]["round"] == rounds, version, "A seed is revealed outside its round.")
            deal = None
        elif type in ("player_seated", "ready_asked"):
            _require(not deal, version, "The seats change during a round.")
            thrown_in = False
        elif type == "deal_thrown_in":
            thrown_in = True
        elif type in _Deal.EVENTS:
            _require(deal and deal.gives(type, event["data"]), version, f"Its {type} does not follow from the shuffle.")
        seats.add(event)


def _seeds(events: list[Json]) -> list[bytes]:
    seeds = [bytes.fromhex(events[0]["data"]["commitment"])]
    for event in events:
        if event["type"] == "seed_revealed":
            seeds.append(bytes.fromhex(event["data"]["seed"]))
            _require(sha256(seeds[-1]).digest() == seeds[-2], event["version"], "A seed is not the committed one.")
    return seeds[1:]


class _Deal:
    EVENTS = ("dealer_chosen", "deck_cut", "hand_dealt", "monte_dealt", "deck_opened", "hand_drawn", "cards_drawn")

    def __init__(self, export: Json, seats: Seats, round: int, seed: bytes, last_dealer: int | None) -> None:
        self._export, self._seats = export, seats
        self._inputs, self._entropies = (seed, export["table"], round), seats.entropies()
        self.dealer = self._draws("dealer").below(4) if last_dealer is None else (last_dealer + 1) % 4
        self._cards: list[str] = []  # Mediatore's, once they are cut
        self._decks: dict[int, dict[str, int]] = {}
        self._piles: dict[int, list[str]] = {}

    def gives(self, type: str, data: Json) -> bool:
        match type:
            case "dealer_chosen":
                return bool(data["seat"] == self.dealer)
            case "deck_cut":
                deck, at, is_first = self._draws("deck").shuffle(MEDIATORE_DECK), data["at"], not self._cards
                self._cards = deck[at:] + deck[:at]
                return is_first and (not self._seats.terms.get("sealed") or at == 1 + self._draws("cut").below(39))
            case "hand_dealt":
                turn = (data["seat"] - self.dealer - 1) % 4
                hand = [card for at, card in enumerate(self._cards[:36]) if at // 3 % 4 == turn]
                return bool(hand) and data["cards"] == hand
            case "monte_dealt":
                return bool(self._cards) and data["cards"] == self._cards[36:]
            case "deck_opened":
                self._decks[data["seat"]] = data["deck"]
                return bool(hash_of(canonical([data["salt"], data["deck"]])) == self._deck_hash(data["seat"]))
            case "hand_drawn":
                redraws, cards = self._opening(data["seat"])
                self._piles[data["seat"]] = cards[MEI_HAND:]
                return (data["redraws"], data["cards"], data["pile"]) == (redraws, cards[:MEI_HAND], cards[MEI_HAND:])
        pile, drawn = self._piles[data["seat"]], len(data["cards"])
        self._piles[data["seat"]] = pile[drawn:]
        return bool(data["cards"] == pile[:drawn])

    def _deck_hash(self, seat: int) -> object:
        return self._seats.seated[seat]["deck_hash"]

    def _opening(self, seat: int) -> tuple[int, list[str]]:
        card_set, deck = self._export["card_set"], self._decks[seat]
        is_the_tables = hash_of(canonical(card_set)) == self._seats.terms["options"]["card_set"]
        _require(is_the_tables, 1, "Its card set is not the table's.")
        _require(sum(map(abs, deck.values())) <= MOST_CARDS, None, "A deck is too large.")
        mei = {card["id"] for card in card_set["cards"] if card["kind"] == "mei"}
        cards = [id for id in sorted(deck) for _ in range(deck[id])]
        for redraws in range(MOST_REDRAWS):
            if mei.intersection((shuffled := self._draws(f"deck/{seat}/{redraws}").shuffle(cards))[:MEI_HAND]):
                return redraws, shuffled
        raise Unsound(None, "A deck gives no opening hand.")

    def _draws(self, label: str) -> Draws:
        return Draws(*self._inputs, label, self._entropies)


def _require(holds: object, version: int | None, detail: str) -> None:
    if not holds:
        raise Unsound(version, detail)
