"""The TypeScript verifier on the page's vectors, on forgeries and on files that are no exports."""

import copy
import gzip
import json
import random
import re

import pytest

from service.common.signing import sign
from tests.clients.by_the_page import SignedTable, Signer, hashed, season, signers
from tests.support.forging import first, resealed
from tests.support.node import ROOT
from tests.support.second_verifier import in_node, second_verdicts
from tests.support.tabletop import SIGNING_KEY

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs/fairness.md").read_text()
EVALUATE = """
import { readFileSync } from "node:fs";
import * as library from "./src/verify/index.ts";
import { eventHash } from "./src/verify/chain.ts";
import { Draws } from "./src/verify/table/draws.ts";
import { DECK } from "./src/verify/table/mediatore.ts";
import { cardsOf, deckHash } from "./src/verify/table/mei.ts";

const draws = (label, entropies) => new Draws("0".repeat(64), "t", 1, label, entropies);
const functions = {
  ...library,
  eventHash,
  deckHash,
  below: (label, entropies, n) => draws(label, entropies).below(n),
  shuffle: (label, entropies, deck) => draws(label, entropies).shuffle(deck ? cardsOf(deck) : DECK).join(" "),
  read(hex) {
    try {
      return library.readExport(Buffer.from(hex, "hex"));
    } catch (error) {
      return error.detail;
    }
  },
};
const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map(([name, ...given]) => functions[name](...given))));
"""


def called(*calls):
    return in_node(EVALUATE, calls)


def vector(name):
    return " ".join(re.search(rf"^{name} +(.*(\n +.*)?)", PAGE.partition("## Test vectors")[2], re.M)[1].split())


def pairs(language):
    lines = re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()
    return [*zip(lines[::2], lines[1::2], strict=True)]


def golden(name):
    return json.loads(gzip.decompress((ROOT / f"tests/golden/exports/{name}.json.gz").read_bytes()))


def test_the_pages_shuffles():
    four, deck = ["a", "", "è", "d"], {"c": 4, "a": 3, "b": 2}
    assert called(
        ("below", "dealer", four, 4),
        ("below", "cut", four, 39),
        ("shuffle", "deck", four),
        ("shuffle", "deck/1/0", ["a", "è"], deck),
        ("deckHash", "0" * 32, deck),
        ("sha256Hex", "è"),
    ) == [
        int(vector("dealer")),
        int(vector("cut")) - 1,
        vector("deck(?! key)"),
        vector("deck/1/0"),
        vector("deck_hash"),
        vector("the secret è has the hash"),
    ]


def test_the_pages_chain():
    (one, one_hash), (two, two_hash) = pairs("chain")
    backwards = dict(reversed(json.loads(two).items()))
    calls = ("canonical", backwards), ("eventHash", None, json.loads(one)), ("eventHash", one_hash, backwards)
    assert called(*calls) == [two, one_hash, two_hash]


def test_the_pages_signatures():
    texts, signatures = zip(*pairs("signatures"), strict=True)
    head, (_, _, old, new, since) = "f" * 64, texts[-1].split(":", 4)
    statements = [json.loads(text.split(":", 5)[5]) for text in texts[3:5]]
    assert called(
        ("exportText", "t", 2, head),
        ("bookText", "b", 2, head),
        ("receiptText", "t", 2, head),
        ("commandText", "t", 2, head, statements[0]),
        ("commandText", "b", 2, head, statements[1]),
        ("keyText", old, new, since),
    ) == [*texts]
    assert called(("publicKey", "0" * 64), *(("sign", "0" * 64, text) for text in texts)) == [old, *signatures]
    history = [
        {"key": old, "since": None, "signature": None},
        {"key": new, "since": since, "signature": signatures[-1]},
    ]
    redated = [history[0], {**history[1], "since": since.replace("2026", "2025")}]
    walks = ("successors", history, old), ("successors", history, new), ("successors", redated, old)
    assert called(*walks) == [[old, new], [new], [old]]


def test_a_file_is_read_however_it_was_saved_or_the_cause_is_named():
    export = {**golden("mediatore-cancelled"), "names": {"a": "Niccolò"}}
    text = json.dumps(export, ensure_ascii=False)
    readable = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")]
    assert called(*(("read", each.hex()) for each in readable)) == [export] * len(readable)
    causes = {
        b" \n": "empty",
        gzip.compress(text.encode()): "gzip",
        b"PK\x03\x04": "zip",
        text.encode("cp1252"): "UTF-8",
        text[:-9].encode(): "cut short",
        f"{text}\n{text}\n".encode(): "several exports",
        b'{"code": "not_found"}': "not an export",
    }
    for cause, said in zip(causes.values(), called(*(("read", each.hex()) for each in causes)), strict=True):
        assert cause in said


def forged(export, change):
    """As a server with its signing key could make it. Players' signatures that come after the change no longer hold."""
    change(export := copy.deepcopy(export))
    return resealed(export)


def setting(type, **members):
    return lambda export: first(export, type)["data"].update(members)


def causing(type, **members):
    return lambda export: first(export, type)["cause"].update(members)


def unsigning(type, **members):
    def change(export):
        first(export, type)["cause"].pop("signature")
        causing(type, **members)(export)

    return change


def adding(after, type, **data):
    def change(export):
        before = first(export, after)
        export["events"].insert(before["version"], {"type": type, "at": before["at"], "data": data, "salt": "0" * 32})

    return change


def dropping(type):
    return lambda export: export["events"].remove(first(export, type))


def repeating(type):
    return lambda export: export["events"].insert(first(export, type)["version"], copy.deepcopy(first(export, type)))


def assert_caught(export, forgeries):
    """Each forgery is a change, the check that must fail, and words of its problem."""
    honest, *reports = second_verdicts([resealed(export), *(forged(export, change) for change, *_ in forgeries)])
    assert honest["problems"] == []
    for number, ((_, check, words), report) in enumerate(zip(forgeries, reports, strict=True)):
        found = {problem["check"]: problem["detail"] for problem in report["problems"]}
        assert words in found.get(check, ""), (number, found)
        assert not report["ok"] and report["verdict"] == [] and report.get("deals") is None
        assert not any(report.get(name) for name in ("signers", "sealed_by", "key_changes", "operator"))
        assert not {"signature", "hashes"} & {*found}


def test_a_rewritten_deal_of_mediatore_fails():
    def other_entropy(export):
        seated = first(export, "player_seated")
        seated["data"]["entropy"] = seated["cause"]["move"]["entropy"] = "chosen"

    def thrown_in_early(export):
        export["events"].pop(first(export, "deal_thrown_in")["version"] - 3)

    assert_caught(
        golden("mediatore-every-contract"),
        [
            (setting("seed_revealed", seed="0" * 64), "seeds", "commitment"),
            (other_entropy, "deals", "shuffle"),
            (setting("dealer_chosen", seat=9), "deals", "shuffle"),
            (lambda export: first(export, "hand_dealt")["data"]["cards"].reverse(), "deals", "shuffle"),
            (setting("monte_dealt", cards=["3D"] * 4), "deals", "shuffle"),
            (setting("monte_taken", cards=["3D"] * 4), "deals", "shuffle"),
            (adding("bid_made", "hand_dealt", seat=0, cards=[]), "deals", "shuffle"),
            (thrown_in_early, "deals", "not everybody passed"),
            (setting("player_seated", player="mallory"), "causes", "does not say"),
            (adding("card_played", "card_played", seat=2, card="3D", signal=None), "causes", "could cause"),
            (causing("card_played", by="operator"), "causes", "could not send"),
            (causing("card_played", via="server"), "commands", "could not send"),
            (causing("bid_made", by="clock"), "causes", "could not send"),
            (adding("card_played", "table_finished", reason="left"), "order", "cannot come"),
            (lambda export: export.update(events=export["events"][:20]), "order", "stops before"),
            (lambda export: export.update(table="another"), "terms", "not the start"),
        ],
    )


def test_a_rewritten_duel_fails():
    def deck_of(deck):
        def change(export):
            opened, seated = first(export, "deck_opened")["data"], first(export, "player_seated")["data"]
            opened["deck"] = deck
            seated["deck_hash"] = hashed(json.dumps([opened["salt"], deck], separators=(",", ":")))

        return change

    assert_caught(
        golden("mei-rush-wall"),
        [
            (lambda export: export["card_set"].update(max_copies=9), "terms", "card set"),
            (setting("deck_opened", salt="0" * 32), "deals", "deck"),
            (deck_of({"paper-cut": 40}), "deals", "deck"),
            (deck_of({"lovemei": 10**15}), "deals", "deck"),
            (setting("hand_drawn", redraws=5), "deals", "shuffle"),
            (lambda export: first(export, "hand_drawn")["data"]["pile"].reverse(), "deals", "shuffle"),
            (setting("cards_drawn", cards=["joker"]), "deals", "shuffle"),
            (setting("shape_thrown", shape="lizard"), "causes", "does not say"),
            (adding("mei_summoned", "player_left", seat=0), "causes", "could cause"),
            (adding("mei_summoned", "turn_ended", seat=0), "causes", "could cause"),
            (setting("duel_ended", reason="conceded"), "causes", "could cause"),
        ],
    )


@pytest.fixture
def sealed(service):
    players = signers(service, "Anna", "Bruno", "Carla", "Dario")
    return SignedTable(players[0], sealed=True, needs_signatures=True, options={"deals": 1}).sit(*players)


def test_a_forged_command_or_secret_fails(sealed):
    export = sealed.play().export()

    def other_card(export):
        played = first(export, "card_played")
        played["data"]["card"] = played["cause"]["move"]["card"] = "XX"

    def signed_at(version):
        def change(export):
            cause = first(export, "card_played")["cause"]
            head = export["events"][version - 1]["hash"]
            statement = {name: value for name, value in cause["move"].items() if value is not None}
            cause["signature"] = Signer(sealed.creator.client).signature(sealed.id, version, head, statement)

        return change

    def other_secret(export):
        ready = first(export, "player_ready")
        ready["data"]["entropy"] = ready["cause"]["move"]["entropy"] = "chosen"

    def other_terms(export):
        created = export["events"][0]
        created["data"]["turn_seconds"] = created["cause"]["move"]["turn_seconds"] = 5

    played = first(export, "card_played")["version"]
    assert_caught(
        export,
        [
            (other_card, "commands", f"event {played} does not hold"),
            (setting("card_played", card="XX"), "causes", f"Event {played} does not say"),
            (unsigning("card_played"), "commands", "needs a signature"),
            (unsigning("card_played", via="server"), "commands", "needs a signature"),
            (signed_at(played - 2), "commands", "earlier moment"),
            (signed_at(played), "commands", f"event {played} does not hold"),
            (other_terms, "commands", "event 2 does not hold"),
            (causing("player_seated", sender="mallory"), "commands", "could not send"),
            (other_secret, "entropy", "committed to"),
            (setting("player_ready", entropy=None), "causes", "does not say"),
            (setting("player_seated", entropy_hash=hashed("chosen")), "causes", "does not say"),
            (dropping("player_ready"), "order", "cannot come"),
            (repeating("player_ready"), "order", "cannot come"),
            (setting("deck_cut", at=40), "deals", "shuffle"),
        ],
    )


def test_a_forged_debt_fails(service):
    book, table, (anna, bruno, *_) = season(service)
    export, dear = book.export(), {anna.id: 50_000, bruno.id: -50_000}

    def entered_without_bruno(export):
        export["events"].remove(first(export, "proposal_approved"))

    def adjusted_by_the_treasurer(export):
        line = first(export, "adjustment_made")
        for each in (line["data"], line["cause"]["move"]):
            each.update(amounts=dear, entered_by=anna.id)

    def dearer_proposal(export):
        made = first(export, "proposal_made")
        made["data"]["amounts"] = made["cause"]["move"]["amounts"] = dear
        first(export, "result_entered")["data"]["amounts"] = dear

    def posting(amounts):
        def change(export):
            posted = first(export, "result_posted")
            posted["data"]["amounts"] = posted["cause"]["move"]["amounts"] = amounts
            del export["events"][posted["version"] :]

        return change

    assert_caught(
        export,
        [
            (setting("payment_recorded", amounts=dear), "causes", "does not say"),
            (setting("payment_reversed", amounts=dear), "causes", "does not say"),
            (setting("result_entered", amounts=dear), "causes", "does not say"),
            (adding("payment_recorded", "proposal_approved", proposal="p", by=bruno.id), "causes", "could cause"),
            (unsigning("proposal_approved", by="operator"), "causes", "could not send"),
            (unsigning("proposal_approved", via="operator_token"), "commands", "needs a signature"),
            (repeating("proposal_approved"), "commands", "used before"),
            (dearer_proposal, "commands", "does not hold"),
            (entered_without_bruno, "lines", "by those who may"),
            (adjusted_by_the_treasurer, "lines", "by those who may"),
            (repeating("result_posted"), "lines", "repeats"),
            (posting({anna.id: 1}), "lines", "sum to zero"),
        ],
    )
    dearer = forged(export, posting(dear))
    assert "could be made up" in " ".join(second_verdicts([dearer])[0]["verdict"])
    assert [each["check"] for each in second_verdicts([dearer], tables=[table.export()])[0]["problems"]] == ["results"]


def failed(export, **options):
    return [problem["check"] for problem in second_verdicts([export], **options)[0]["problems"]]


def test_the_servers_key_its_receipts_and_a_players_keys(sealed):
    anna, receipt = sealed.creator, sealed.creator.client.get(f"{sealed.path}/receipt")
    export = sealed.play().export()
    key = export["signature"]["key"]
    assert failed(export, keys=["0" * 64, key], receipts=[receipt], players={anna.id: [anna.key]}) == []
    assert failed(export, keys=["0" * 64]) == ["signature"]
    assert failed({**export, "events": export["events"][:-1]}) == ["signature"]
    assert failed(export, players={anna.id: ["0" * 64]}) == ["players"]
    assert failed(export, receipts=[{**receipt, "head": "0" * 64}]) == ["receipt"]
    assert failed(export, receipts=[{**receipt, "table": "another", "head": "0" * 64}]) == []
    rewritten = forged(export, lambda export: export["events"][receipt["version"] - 1].update(salt="0" * 32))
    assert "receipt" not in failed(rewritten)
    assert "receipt" in failed(rewritten, receipts=[receipt])
    assert "receipt" in failed({**rewritten, "evidence": {"receipts": [receipt]}}, keys=[key])
    export["events"][-1]["salt"] = "0" * 32
    assert failed(export) == ["hashes"]


def test_a_receipt_in_an_evidence_file_that_shows_nothing_is_left_out(service):
    players = signers(service, "Anna", "Bruno", "Carla", "Dario")
    table = SignedTable(players[0], sealed=True, options={"deals": 2}).sit(*players)
    table.play(until=lambda table: table["round"] and table["legal_moves"] == [{"type": "ready"}])
    going_on, finished = resealed(table.export()), resealed(table.play().export())
    key, stranger = finished["signature"]["key"], random.randbytes(32)

    def receipt(version, head="0" * 64, signer=SIGNING_KEY):
        signature = sign(signer, "receipt", table.id, version, head)
        return {"table": table.id, "version": version, "head": head, "signature": signature}

    holding = lambda export, *receipts: {**export, "evidence": {"receipts": [*receipts]}}
    true, later, others = receipt(3, finished["events"][2]["hash"]), receipt(9999), receipt(3, signer=stranger)
    file = holding(going_on, true, later, others, {**true, "head": "0" * 64}, None)
    for options in ({}, {"keys": [key]}):
        said = " ".join(second_verdicts([file], **options)[0]["verdict"])
        assert "agrees with 1 receipt." in said and "4 receipts in the file were left out" in said
        assert "The table had not finished" in said
    assert "1 ricevuta del file" in " ".join(second_verdicts([holding(finished, others)], lang="it")[0]["verdict"])
    assert failed(holding(finished, later)) == failed(going_on, receipts=[later]) == ["receipt"]
    assert failed(holding(going_on, others), keys=[key, others["signature"]["key"]]) == ["receipt"]


def test_a_bots_seat_cannot_have_a_persons_id(service):
    (anna,) = signers(service, "Anna")
    table = SignedTable(anna)
    table.seat_bot(anna)
    anna.command(table, "DELETE", "", None, "cancel")
    assert_caught(table.export(), [(setting("player_seated", player=anna.id), "order", "cannot come")])


def test_each_seat_answers_each_ready_asked_once(sealed):
    def one_seat_answers_for_another(export):
        one, other, *_ = (each for each in export["events"] if each["type"] == "player_ready")
        other.update(data=one["data"], cause=one["cause"])

    assert_caught(sealed.play().export(), [(one_seat_answers_for_another, "order", "cannot come")])


def test_the_verdict_limits_a_seal_and_names_a_key_that_signs_for_two(service):
    anna, bruno = signers(service, "Anna", "Bruno")
    bruno.private, bruno.key = anna.private, anna.key
    table = SignedTable(anna, "mei", sealed=True).sit(anna, bruno).play(until=lambda table: table["round"])
    table.leave(bruno)
    english, italian = (" ".join(second_verdicts([table.export()], lang=each)[0]["verdict"]) for each in ("en", "it"))
    assert "One key signed for several players, Anna and Bruno" in english and "Una stessa chiave" in italian
    assert "that they were dealt into" in english and "had not finished" not in english


def test_only_a_sealed_table_gets_the_words_of_one(service, sealed):
    def duel(entropy="", withhold=False, signs=True, **terms):
        anna, bruno = signers(service, "Anna", "Bruno")
        table = SignedTable(anna, "mei", **terms).sit(anna, bruno, entropy=entropy)
        anna.signs = bruno.signs = signs
        if terms:
            table.move(0)
            table.move(1, withhold=withhold)
        table.leave(bruno)
        return table.export()

    others = [duel(), duel("mine"), duel(sealed=True, withhold=True), duel(sealed=True, signs=False)]
    exports = [sealed.play().export(), *others, golden("mei-matched")]
    for lang, seal, unproved, sees in (
        ("en", "sealed", "not proved fair", "sees all the cards"),
        ("it-CH", "sigillat", "Non è provato", "vede tutte le carte"),
    ):
        reports = second_verdicts(exports, lang=lang)
        assert [report["deals"] for report in reports] == ["sealed", "server", "open", "open", "open", "open"]
        assert len({report["verdict"][1] for report in reports}) == len(reports)
        for report in reports:
            said, is_sealed = " ".join(report["verdict"]), report["deals"] == "sealed"
            assert (seal in said, unproved in said, sees in said) == (is_sealed, not is_sealed, True)


def test_the_verdict_names_what_weakens_it(service):
    anna, bruno = signers(service, "Anna", "Bruno")
    table = SignedTable(anna, "mei", sealed=True, turn_seconds=10).sit(anna, bruno)
    anna.change_key()
    bruno.client = service.client(service.operator().post(f"/v1/operator/players/{bruno.id}/token")["token"], bruno.id)
    table.play(until=lambda table: table["round"])
    bruno.signs = False
    table.move(1)
    service.wait(11)
    service.operator().post(f"/v1/operator/tables/{table.id}/void", {"reason": "stuck"})
    export = {**table.export(), "applications": [{"seat": 0, "player": anna.id, "application": "a"}]}
    said = " ".join(second_verdicts([export])[0]["verdict"])
    for words in (
        "anybody could have made this file",
        "through 1 cancellation",
        "unsigned commands of Bruno (1)",
        "More than one key signed for Anna",
        "The operator stepped in once",
        "issued was used in the name of Bruno",
        "The clock moved for Anna (1)",
        "could see the cards of Anna",
        "does not judge moves",
    ):
        assert words in said
    assert "One key signed" not in said and "left out" not in said
    assert "anybody could" not in second_verdicts([export], keys=[export["signature"]["key"]])[0]["verdict"][0]


def places(value):
    for name in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, name
        yield from places(value[name])


def test_nothing_in_a_file_makes_it_throw(service):
    odd = [None, True, -1, 2**40, "", "constructor", "__proto__", [], [[]], {}, {"toString": 1}]
    chance, (book, table, _) = random.Random(0), season(service)

    def damage(export):
        holder, name = chance.choice([each for event in export["events"] for each in places(event)])
        holder[name] = chance.choice(odd)

    samples = [book.export(), table.export(), golden("mediatore-cancelled"), golden("mediatore-left-before-the-cut")]
    damaged = [forged(sample, damage) for sample in samples for _ in range(100)]
    outside = ("names", "applications", "evidence", "signature", "card_set")
    damaged += [{**samples[1], name: value} for name in outside for value in odd]
    assert all(
        bool(report["verdict"]) == report["ok"] != bool(report["problems"]) for report in second_verdicts(damaged)
    )

    sound = samples[2]
    inexact = copy.deepcopy(sound)
    inexact["events"][0]["data"]["turn_seconds"] = 2**53 + 1
    refused = [
        *odd,
        inexact,
        {**sound, "book": "b"},
        *({**sound, "events": each} for each in odd),
        {**sound, "format": 4},
    ]
    reports = second_verdicts(refused)
    assert {(report["ok"], report["problems"][0]["check"]) for report in reports} == {(False, "format")}
    assert "newer format" in reports[-1]["problems"][0]["detail"]
