"""Players who sign and seal by hand, as docs/fairness.md says, with none of the libraries' checks."""

import random
import secrets
from hashlib import sha256

import orjson
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from service.audit.auditor import Auditor
from service.bootstrap import AGGREGATE_TYPES

TERMS = ("game", "options", "stake", "book", "turn_seconds", "forfeit", "commitment")
FLAGS = ("rated", "substitutes", "sealed", "needs_signatures")


def hashed(secret):
    return sha256(secret.encode()).hexdigest()


def audit(export, **options):
    return Auditor(AGGREGATE_TYPES, **options).audit(export).as_json()


class Key:
    def __init__(self):
        self.private = Ed25519PrivateKey.generate()
        self.public = self.private.public_key().public_bytes_raw().hex()

    def sign(self, id, at, statement):
        """The header's value. `at` has the `version` and the `head`."""
        members = orjson.dumps({k: v for k, v in statement.items() if v is not None}, option=orjson.OPT_SORT_KEYS)
        text = f"mazzo-command:1:{id}:{at['version']}:{at['head']}:".encode() + members
        return f"{self.public}.{at['version']}.{self.private.sign(text).hex()}"

    def header(self, id, at, statement):
        return {"Mazzo-Signature": self.sign(id, at, statement)}


class Device:
    """A player's client, with a key and a secret for each table."""

    def __init__(self, client):
        self.client, self.id, self.key, self.secrets = client, client.id, Key(), {}

    def header(self, path, statement, invite=None):
        """Signs at the head of the table or book at this path."""
        at = self.client.get(path + "/head" * ("books" in path), headers={"Invite": invite} if invite else {})
        return self.key.header(path.rpartition("/")[2], at, statement)

    def command(self, method, path, route, body=None, /, invite=None, **statement):
        headers = self.header(path, {"player": self.id, **statement}, invite)
        return self.client.ok(method, path + route, body, headers=headers)

    def new_hash(self, path):
        self.secrets[path] = secrets.token_hex(16)
        return hashed(self.secrets[path])

    def seating(self, table, **more):
        """The body of a seat, and its statement."""
        body = {"entropy": self.id, "forfeit": table["forfeit"], **more}
        if table["sealed"] and "bot" not in body:
            body.setdefault("entropy_hash", self.new_hash(f"/v1/tables/{table['id']}"))
        body |= {"deck": "rush"} if table["game"] == "mei" and "deck" not in body else {}
        terms = {name: table[name] for name in TERMS + FLAGS}
        statement = {"type": "sit", "player": self.id, "terms": terms}
        statement |= {name: body.get(name) for name in ("entropy", "entropy_hash", "bot")}
        return {name: value for name, value in {**body, "invite": table.get("invite")}.items() if value}, statement

    def sit(self, table, **more):
        body, statement = self.seating(table, **more)
        return self.command("POST", f"/v1/tables/{table['id']}", "/seats", body, table.get("invite"), **statement)

    def reveal(self, path):
        return {"type": "ready", "entropy": self.secrets.get(path), "entropy_hash": self.new_hash(path)}

    def move(self, path, move):
        return self.client.post(f"{path}/moves", move, headers=self.header(path, move))["table"]

    def join(self, book):
        terms = {name: book[name] for name in ("currency", "max_stake", "needs_consent", "needs_signatures")}
        path, invite = f"/v1/books/{book['id']}", book["invite"]
        return self.command("POST", path, "/members", {"invite": invite}, invite, type="join", **terms)

    def propose(self, path, amounts):
        body = {"kind": "result", "amounts": amounts, "reason": "at home"}
        return self.command(
            "POST", path, "/proposals", body, type="propose", kind="result", amounts=amounts, currency="EUR"
        )

    def approve(self, path, proposal):
        agreed = {"proposal": proposal["id"], **{name: proposal[name] for name in ("kind", "amounts", "currency")}}
        return self.command("POST", path, f"/proposals/{proposal['id']}/approval", type="approve", **agreed)


def devices(service, count):
    return [*map(Device, service.players(count))]


def signed_book(members, **settings):
    """Returns its path. The first member is its treasurer."""
    book = members[0].client.post(
        "/v1/books", {"name": "Club", "currency": "EUR", "needs_signatures": True, **settings}
    )
    for member in members[1:]:
        member.join(book)
    return f"/v1/books/{book['id']}"


class SignedSitting:
    """A sealed table with `players` seated in order: a duel for two, or one deal for four."""

    def __init__(self, players, **terms):
        game = (
            {"game": "mei", "options": {"max_turns": 10}}
            if len(players) == 2
            else {"game": "mediatore", "options": {"deals": 1}}
        )
        self.players, self.created = players, players[0].client.post("/v1/tables", {**game, "sealed": True, **terms})
        self.id, self.path = self.created["id"], f"/v1/tables/{self.created['id']}"
        for player in players:
            player.sit(self.created)

    def view(self, seat=0):
        return self.players[seat].client.get(self.path)

    def move(self, seat, move):
        return self.players[seat].move(self.path, move)

    def ready(self, *seats):
        for seat in seats or self.view()["to_act"]:
            self.move(seat, self.players[seat].reveal(self.path) if self.created["sealed"] else {"type": "ready"})
        return self

    def play(self, until=lambda table: False):
        chance = random.Random(0)
        while (table := self.view())["status"] == "playing" and not until(table):
            seat = table["to_act"][0]
            if (moves := self.view(seat)["legal_moves"]) == [{"type": "ready"}]:
                self.ready(seat)
            else:
                self.move(seat, chance.choice(moves))
        return self

    def export(self):
        return self.players[0].client.get(f"{self.path}/export")

    def audit(self):
        return self.players[0].client.get(f"{self.path}/audit")
