"""The test vectors in docs/fairness.md are what the code gives."""

import json
import re

from domain.fairness import Draws, SealedDeck, hash_of_secret
from service.common.signing import sign
from service.eventsourcing.chain import GENESIS, link
from tests.support.node import ROOT

PAGE = (ROOT / "docs/fairness.md").read_text()


def pairs_in(block):
    lines = re.search(rf"```{block}\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()
    return [*zip(lines[::2], lines[1::2], strict=True)]


def test_the_chain():
    (one, first), (other, second) = pairs_in("chain")
    assert (link(GENESIS, json.loads(one)), link(first, json.loads(other))) == (first, second)


def test_the_signatures():
    texts = {text: re.fullmatch(r"mazzo-(\w+):1:(.*)", text).groups() for text, _ in pairs_in("signatures")}
    assert {purpose for purpose, _ in texts.values()} == {"export", "book", "receipt", "command", "key"}
    assert [(text, sign(bytes(32), *parts)["value"]) for text, parts in texts.items()] == pairs_in("signatures")


def test_the_draws_and_hashes():
    shuffled = Draws(bytes(32), "t", 1, "deck/1/0", ["a", "è"]).shuffle("aaabbcccc")
    assert f"deck/1/0  {' '.join(shuffled)}\ndeck_hash {SealedDeck('0' * 32, {'a': 3, 'b': 2, 'c': 4}).hash}\n" in PAGE
    assert f"cut       {1 + Draws(bytes(32), 't', 1, 'cut', ['a', '', 'è', 'd']).below(39)}\n" in PAGE
    assert f"the secret è has the hash {hash_of_secret('è')}\n" in PAGE
