from hashlib import sha256

from domain.fairness import Draws, SealedDeck, seed_of_round
from domain.mediatore.cards import DECK


def draws(label):
    return Draws(bytes(32), "t", 1, label, ["a", "", "è", "d"])


def test_the_published_vector_gives_its_dealer():
    assert draws("dealer").below(4) == 2


def test_the_published_vector_gives_its_key_and_deck():
    deck = draws("deck")
    assert deck.key.hex() == "a055a5d8f59903ce2b353fac9d46a3a8d8e419a2c7b07d91ab31c1ee8a450a89"
    assert " ".join(deck.shuffle(DECK)) == (
        "4C 1D 4S 6C 1C 7D FS FC 3B 6B 7S 2B 2S RC FB 5C 6D 5S 2C CC "
        "RB 3S RS 5D 4D FD CS 2D 4B 1B 7B 3C RD 7C 5B CB 6S CD 3D 1S"
    )


def test_each_seed_hashes_to_the_one_before_it():
    last = bytes(range(32))
    assert seed_of_round(last, 1000) == last
    for round in (1, 2, 1000):
        assert sha256(seed_of_round(last, round)).digest() == seed_of_round(last, round - 1)


def test_a_deck_is_sealed_over_its_salt_and_its_sorted_cards():
    assert SealedDeck("ab", {"z": 1, "a": 2}).hash == sha256(b'["ab",{"a":2,"z":1}]').hexdigest()
