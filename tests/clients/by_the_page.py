"""Players who sign and seal as docs/fairness.md says, with none of the clients' code."""

import json
import random
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

NULLABLE_TERMS = ("game", "options", "stake", "book", "turn_seconds", "forfeit", "commitment")
FLAGS = ("rated", "substitutes", "sealed", "needs_signatures")


def given(**members):
    return {name: value for name, value in members.items() if value is not None}


def hashed(secret):
    return sha256(secret.encode()).hexdigest()


class Signer:
    def __init__(self, client):
        self.client, self.id, self.secret, self.signs = client, client.id, None, True
        self.change_key()

    def change_key(self):
        self.private = Ed25519PrivateKey.generate()
        self.key = self.private.public_key().public_bytes_raw().hex()

    def signature(self, stream, version, head, statement):
        stated = json.dumps(statement, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        value = self.private.sign(f"mazzo-command:1:{stream}:{version}:{head}:{stated}".encode()).hex()
        return {"key": self.key, "version": version, "value": value}

    def send(self, stream, method, path, body, statement):
        signature = self.signature(stream.id, *stream.head(), statement)
        headers = {"Mazzo-Signature": "{key}.{version}.{value}".format(**signature)} if self.signs else {}
        return self.client.ok(method, stream.path + path, body, headers=headers)

    def command(self, stream, method, path, body, type, **members):
        return self.send(stream, method, path, body, given(type=type, player=self.id, **members))

    def new_hash(self):
        self.secret = random.randbytes(16).hex()
        return hashed(self.secret)


class SignedTable:
    def __init__(self, creator, game="mediatore", **terms):
        self.creator, self.seated = creator, {}
        self.created = creator.client.post("/v1/tables", {"game": game, **terms})
        self.id, self.path = self.created["id"], f"/v1/tables/{self.created['id']}"
        self.terms = {name: self.created.get(name) for name in NULLABLE_TERMS}
        self.terms |= {name: bool(self.created.get(name)) for name in FLAGS}

    def view(self):
        return self.creator.client.get(self.path)

    def head(self):
        table = self.view()
        return table["version"], table["head"]

    def export(self):
        return self.creator.client.get(f"{self.path}/export")

    def sit(self, *signers, entropy=""):
        for signer in signers:
            stated = given(entropy=entropy, entropy_hash=signer.new_hash() if self.terms["sealed"] else None)
            deck = random.choice(["rush", "haunt", "wall"]) if self.terms["game"] == "mei" else None
            body = stated | given(deck=deck, forfeit=self.terms["forfeit"], invite=self.created.get("invite"))
            signer.command(self, "POST", "/seats", body, "sit", terms=self.terms, **stated)
            self.seated[signer.client.get(self.path)["you"]] = signer
        return self

    def seat_bot(self, sender):
        sender.command(self, "POST", "/seats", {"bot": "random"}, "sit", bot="random", entropy="", terms=self.terms)

    def leave(self, signer):
        signer.command(self, "DELETE", "/seats/me", None, "leave")

    def move(self, seat, move=None, withhold=False):
        """A random legal move, unless one is given."""
        signer = self.seated[seat]
        move = move or random.choice(signer.client.get(self.path)["legal_moves"])
        if move["type"] == "ready" and self.terms["sealed"]:
            move = given(type="ready", entropy=None if withhold else signer.secret, entropy_hash=signer.new_hash())
        signer.send(self, "POST", "/moves", move, given(**move))

    def play(self, until=lambda table: False):
        while (table := self.view())["status"] == "playing" and not until(table):
            self.move(table["to_act"][0])
        return self


class SignedBook:
    """In euros. The first member is the treasurer."""

    def __init__(self, members, **settings):
        self.reader = members[0].client
        book = self.reader.post("/v1/books", {"name": "Club", "currency": "EUR", **settings})
        self.id, self.path = book["id"], f"/v1/books/{book['id']}"
        terms = {"currency": "EUR", "needs_consent": False, "needs_signatures": False, **settings}
        for member in members[1:]:
            member.command(self, "POST", "/members", {"invite": book["invite"]}, "join", **terms)

    def head(self):
        reply = self.reader.get(f"{self.path}/head")
        return reply["version"], reply["head"]

    def export(self):
        return self.reader.get(f"{self.path}/export")

    def propose(self, signer, kind, amounts, line=None):
        body = {"kind": kind, "reason": "at home", **({"line": line} if line else {"amounts": amounts})}
        stated = {"kind": kind, "amounts": amounts, "currency": "EUR", "line": line}
        return signer.command(self, "POST", "/proposals", body, "propose", **stated)

    def approve(self, signer, proposal):
        stated = {"proposal": proposal["id"], "kind": proposal["kind"], "amounts": proposal["amounts"]}
        signer.command(self, "POST", f"/proposals/{proposal['id']}/approval", None, "approve", currency="EUR", **stated)

    def pay(self, payer, payee, amount):
        body, amounts = {"from": payer.id, "to": payee.id, "amount": amount}, {payer.id: amount, payee.id: -amount}
        return payee.command(self, "POST", "/payments", body, "pay", amounts=amounts, currency="EUR")


def signers(service, *names):
    return [Signer(service.player(name)) for name in names]


def season(service):
    """A book that needs signatures, and has had most commands. Gives it, its table and its members."""
    anna, bruno, carla, dario = members = signers(service, "Anna", "Bruno", "Carla", "Dario")
    book = SignedBook(members, needs_consent=True, needs_signatures=True, max_stake=500)
    table = SignedTable(anna, "mei", book=book.id, stake={"amount": 250, "currency": "EUR"}, sealed=True)
    table.sit(anna, bruno).play(until=lambda table: table["round"])
    bruno.change_key()
    table.leave(bruno)
    payment = book.pay(bruno, anna, 100)["id"]
    back = {"payment": payment, "amounts": {bruno.id: -100, anna.id: 100}, "currency": "EUR"}
    bruno.command(book, "POST", f"/payments/{payment}/reversal", None, "reverse", **back)
    fine = {"amounts": {carla.id: -30, anna.id: 30}}
    carla.command(book, "POST", "/adjustments", {**fine, "reason": "late"}, "adjust", currency="EUR", **fine)
    result = book.propose(anna, "result", {anna.id: 70, bruno.id: -50, carla.id: -20})
    book.approve(bruno, result)
    book.approve(carla, result)
    book.propose(anna, "reversal", {anna.id: -70, bruno.id: 50, carla.id: 20}, line=result["id"])
    refused = book.propose(anna, "adjustment", {anna.id: 5, carla.id: -5})["id"]
    carla.command(book, "POST", f"/proposals/{refused}/rejection", None, "reject", proposal=refused)
    anna.command(book, "PATCH", "", {"name": "Thursdays", "max_stake": None}, "change_settings", max_stake=0)
    anna.command(book, "DELETE", f"/members/{dario.id}", None, "remove", member=dario.id)
    anna.command(book, "DELETE", "/invite", None, "withdraw_invite")
    anna.command(book, "POST", "/invite", None, "replace_invite")
    service.operator().ok("PATCH", book.path, {"treasurer": carla.id})
    return book, table, members
