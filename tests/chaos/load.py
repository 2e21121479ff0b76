"""Seeded clients at staked tables of both games. They keep a record of everything that they were told."""

import http.client
import random
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count

import orjson

from tests.support.club import Club

GIVE_UP_SECONDS = 120
LOST = (OSError, http.client.HTTPException)


class Refused(Exception):
    pass


@dataclass
class Record:
    acknowledged: list = field(default_factory=list)  # each move's first event: version and hash
    streamed: list = field(default_factory=list)


class Caller:
    """Repeats a request, with its key, until it has an answer. Now and then it hangs up on one itself."""

    def __init__(self, load, chance):
        self.load, self.chance, self.keys, self.connection = load, chance, count(), None
        self.name = chance.randbytes(8).hex()

    def __call__(self, player, method, path, body=None):
        headers = {"Authorization": f"Bearer {player.token}", "Content-Type": "application/json"}
        if method == "POST" and self.load.idempotency:
            headers["Idempotency-Key"] = f"{self.name}-{next(self.keys)}"
        until = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < until:
            self.connection = self.connection or self.load.connect(self.chance)
            with suppress(*LOST):
                self.connection.request(method, path, None if body is None else orjson.dumps(body), headers)
                reply = self.connection.getresponse()
                content = orjson.loads(reply.read())
                if method == "POST" and self.chance.random() < 0.01:
                    self.load.lost_replies += 1
                elif reply.status < 300:
                    return content
                elif reply.status != 503:
                    raise Refused(f"{method} {path}: {content['code']}")
            self.connection.close()
            self.connection = None
            time.sleep(0.03)
        raise Refused(f"{method} {path}: no answer")


class Load:
    def __init__(self, servers, seed=0, tables=8, idempotency=True):
        self.ports, self.idempotency = [server.settings["port"] for server in servers], idempotency
        self.clubs = [Club(servers[0].players(6)) for _ in range(2)]
        self.records, self.payments, self.surprises, self.lost_replies = {}, [], [], 0
        self.stopping = threading.Event()
        self.threads = [
            threading.Thread(target=self._play_tables, args=[random.Random(f"{seed} {number}")], daemon=True)
            for number in range(tables)
        ]

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, failure, *_):
        self.stopping.set()
        for thread in () if failure else self.threads:
            thread.join()

    @property
    def moves(self):
        return sum(len(record.acknowledged) for record in list(self.records.values()))

    def connect(self, chance, timeout=5):
        return http.client.HTTPConnection("127.0.0.1", chance.choice(self.ports), timeout=timeout)

    def _play_tables(self, chance):
        call = Caller(self, chance)
        while not self.stopping.is_set():
            try:
                self._play_table(call, chance, club := chance.choice(self.clubs))
                self._pay(call, club)
            except Exception as surprise:
                self.surprises.append(repr(surprise))

    def _play_table(self, call, chance, club):
        mei = chance.random() < 0.4
        players = chance.sample(club.members, 2 if mei else 4)
        game = {"game": "mei"} if mei else {"game": "mediatore", "options": {"deals": 2}}
        stake = {"stake": {"amount": chance.randint(1, 500), "currency": "EUR"}, "book": club.id, "turn_seconds": 600}
        path = "/v1/tables/" + call(players[0], "POST", "/v1/tables", {**game, **stake})["id"]
        record = self.records[path] = Record()
        abandoned = threading.Event()
        reader = threading.Thread(target=self._follow, args=[players[0], path, record, abandoned], daemon=True)
        reader.start()
        try:
            for player in players:
                table = call(player, "POST", f"{path}/seats", {"deck": "rush"} if mei else {})
            while table["status"] == "playing":
                player = players[seat := table["to_act"][0]]
                table = table if table["you"] == seat else call(player, "GET", path)
                update = call(player, "POST", f"{path}/moves", chance.choice(table["legal_moves"]))
                record.acknowledged.append((update["events"][0]["version"], update["events"][0]["hash"]))
                table = update["table"]
            reader.join(GIVE_UP_SECONDS)
        finally:
            abandoned.set()

    def _pay(self, call, club):
        for transfer in call(club.members[0], "GET", club.path)["transfers"][:1]:
            try:
                line = call(club.member(transfer["to"]), "POST", f"{club.path}/payments", transfer)
                self.payments.append(line["id"])
            except Refused as refusal:
                if "overpayment" not in str(refusal):  # another table's result can come first
                    raise

    def _follow(self, player, path, record, abandoned):
        chance, after = random.Random(path), 0
        while not abandoned.is_set():
            with suppress(*LOST, orjson.JSONDecodeError), closing(self.connect(chance, 15)) as connection:
                headers = {"Authorization": f"Bearer {player.token}", "Last-Event-ID": str(after)}
                connection.request("GET", f"{path}/stream", headers=headers)
                for line in connection.getresponse():
                    if line.startswith(b"data: "):
                        update = orjson.loads(line[6:])
                        record.streamed += [(event["version"], event["hash"]) for event in update["events"]]
                        after = update["table"]["version"]
                        if update["table"]["status"] == "finished":
                            return
            time.sleep(0.1)
