"""How far 60 new players from one address can grow the store, with the limits on: python -m tests.benchmarks.abuse

Four honest players from another address play throughout. Then the operator clears up. It exits 1 if Redis grows past
the bound, if the honest game is refused a move, or if the store is not sound afterwards.
"""

import argparse
import http.client
import json
import multiprocessing
import random
import re
import secrets
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

from tests.support.large_sets import large_set
from tests.support.receiver import Receiver
from tests.support.server import AS_SHIPPED, Server, eventually, mazzo

MIB = 1024 * 1024
# The quotas let 96 MiB be charged in ten minutes. docs/performance.md says what comes on top.
BOUND_MIB = 128
ABUSERS = 60
THEIR_ADDRESS, HONEST_ADDRESS = "127.0.0.1", "127.0.0.2"
HONEST_PAUSE_SECONDS = 0.25
REST_SECONDS = 5  # an abuser leaves what was refused for this long, and spends the time on what still works
IDS_IN_A_KEY = re.compile(r"\{[a-z]?[0-9a-f]+\}:|:[^:]{24,}|:[0-9]+\b")
SETTLE_SECONDS = 60  # for the workers. A delivery's task ends only when it is next due, which can be much later
MISDEEDS = {}


class Refusal(Exception):
    pass


class Connection:
    """Lighter than the tests' client, since the load shares its cores with the server. It repeats nothing."""

    def __init__(self, url, address):
        server = urlsplit(url)
        self.http = http.client.HTTPConnection(server.hostname, server.port, timeout=300, source_address=(address, 0))

    def send(self, token, method, path, body=None, media_type="application/json"):
        headers = {"Content-Type": media_type} | ({"Authorization": f"Bearer {token}"} if token else {})
        if method == "POST":
            headers["Idempotency-Key"] = noise(255)
        try:
            self.http.request(method, path, body if isinstance(body, bytes | None) else json.dumps(body), headers)
            reply = self.http.getresponse()
            content = json.loads(reply.read() or "null")
        except (OSError, http.client.HTTPException) as error:
            self.http.close()
            raise Refusal(f"no answer: {type(error).__name__}") from None
        if reply.status >= 400:
            raise Refusal(f"{reply.status} {content.get('reason') or content.get('code') or content.get('error')}")
        return content

    def register(self, name):
        return self.send(None, "POST", "/v1/players", {"name": name})

    def seat(self, players, seating=None, **terms):
        """A table of these players, as its path."""
        table = self.send(players[0]["token"], "POST", "/v1/tables", {"game": "mediatore", **terms})
        for player in players:
            body = {"entropy": noise(64), **(seating or {})}
            self.send(player["token"], "POST", f"/v1/tables/{table['id']}/seats", body)
        return f"/v1/tables/{table['id']}"

    def turn(self, players, table):
        """The token of the player who is to act, and a move of theirs. None if nobody is."""
        view = self.send(players[0]["token"], "GET", table)
        if not view["to_act"]:
            return None
        token = players[view["to_act"][0]]["token"]
        if token != players[0]["token"]:
            view = self.send(token, "GET", table)
        return view["legal_moves"] and (token, random.choice(view["legal_moves"]))


def noise(length):
    """Text that no compression shortens much."""
    return secrets.token_urlsafe(length)[:length].replace("-", "a").replace("_", "b")


def largest_set():
    """Letters of four bytes fill its names, so that what is stored is near the 1 MiB that may be sent."""
    cards = large_set(0)["cards"]
    for card in cards:
        card["name"] = "".join(chr(random.randrange(0x20000, 0x2A000)) for _ in range(80))
    return json.dumps({"name": "NAME", "cards": cards}, ensure_ascii=False, separators=(",", ":")).encode()


def misdeed(function):
    MISDEEDS[function.__name__] = function
    return function


class Abuser:
    """One of a gang of four, who share their tokens, a book and some tables."""

    card_set = largest_set()

    def __init__(self, url, gang, everybody, victims, receiver):
        self.connection, self.gang, self.victims, self.receiver = (
            Connection(url, THEIR_ADDRESS),
            gang,
            victims,
            receiver,
        )
        self.me, self.others = gang[0], [each for each in everybody if each is not gang[0]]
        self.tables, self.hooks, self.decks, self.sets = [], [], [], []
        self.book = self.waiting = None
        self.outcomes = Counter()

    def send(self, method, path, body=None, *, by=None):
        return self.connection.send((by or self.me)["token"], method, path, body)

    def prepare(self, chosen):
        """Starts, while there is still room, what can go on growing when there is none."""
        for name in ["webhooks"] * 10 + ["books", "play", "play", "seats", "bots", "clocks", "decks"]:
            if name in chosen or (name == "books" and {"lines", "proposals", "book_settings"} & set(chosen)):
                self.attempt(name)

    def run(self, chosen, until):
        resting = dict.fromkeys(chosen, 0)
        if "card_sets" in chosen:
            self.attempt("card_sets")  # all at once, in a race for what is left of the quota
        while (now := time.monotonic()) < until:
            if not (ready := [name for name in chosen if resting[name] <= now]):
                time.sleep(0.2)
            elif not self.attempt(name := random.choice(ready)):
                resting[name] = time.monotonic() + REST_SECONDS

    def attempt(self, name):
        try:
            MISDEEDS[name](self)
        except Refusal as refusal:
            self.outcomes[name, str(refusal)] += 1
            return False
        self.outcomes[name, "done"] += 1
        return True

    def new_table(self, **terms):
        labels = {"name": noise(80), "metadata": {noise(20): noise(170) for _ in range(10)}}
        return f"/v1/tables/{self.send('POST', '/v1/tables', {'game': 'mediatore', **labels, **terms})['id']}"

    def in_book(self, method, path, body=None, by=None):
        if not self.book:
            raise Refusal("has no book")
        return self.send(method, f"/v1/books/{self.book}{path}", body, by=by)

    @misdeed
    def card_sets(self):
        id = self.send("POST", "/v1/card-sets", self.card_set.replace(b"NAME", noise(80).encode(), 1))["id"]
        self.sets.append(id)
        self.send("DELETE", f"/v1/card-sets/{id}")

    @misdeed
    def bots(self):
        table = self.new_table(options={"deals": None})
        for _ in range(4):
            self.send("POST", f"{table}/seats", {"bot": "random"})

    @misdeed
    def clocks(self):
        """A person sits with three bots, and leaves every move to the shortest clock."""
        table = self.new_table(options={"deals": None}, turn_seconds=1)
        for seating in ({}, *[{"bot": "random"}] * 3):
            self.send("POST", f"{table}/seats", seating)

    @misdeed
    def play(self):
        if len(self.tables) < 2:
            stake = {"stake": {"amount": 1, "currency": "EUR"}, "book": self.book} if self.book else {}
            self.tables.append(self.connection.seat(self.gang, options={"deals": None}, turn_seconds=86_400, **stake))
            return
        table = random.choice(self.tables)
        for _ in range(20):
            if not (turn := self.connection.turn(self.gang, table)):
                raise Refusal("nobody is to act")
            self.connection.send(turn[0], "POST", f"{table}/moves", turn[1])

    @misdeed
    def pauses(self):
        if not self.tables:
            raise Refusal("has no table")
        for method in ("PUT", "DELETE") * 5:
            self.send(method, f"{self.tables[0]}/pause")

    @misdeed
    def concessions(self):
        table = self.connection.seat(self.gang[:2], {"deck": "rush"}, game="mei", rated=True, turn_seconds=60)
        self.send("DELETE", f"{table}/seats/me")
        self.send("POST", f"{table}/rematch", by=self.gang[1])

    @misdeed
    def cancelled_tables(self):
        self.send("DELETE", self.new_table())

    @misdeed
    def seats(self):
        self.waiting = self.waiting or self.new_table()
        for _ in range(5):
            self.send("POST", f"{self.waiting}/seats", {"entropy": noise(64)}, by=self.gang[1])
            self.send("DELETE", f"{self.waiting}/seats/me", by=self.gang[1])

    @misdeed
    def invitations(self):
        self.waiting = self.waiting or self.new_table()
        for invited in (self.gang[2], random.choice(self.victims)):
            self.send("PUT", f"{self.waiting}/reserved", {"reserved": [None, None, None, invited["id"]]})

    @misdeed
    def books(self):
        book = self.send("POST", "/v1/books", {"name": noise(80), "currency": "EUR", "needs_consent": False})
        for member in self.gang[1:]:
            self.send("POST", f"/v1/books/{book['id']}/members", {"invite": book["invite"]}, by=member)
        self.book = self.book or book["id"]

    @misdeed
    def lines(self):
        ids = [each["id"] for each in self.gang]
        for _ in range(5):
            amounts = dict(zip(ids, (-300, 100, 100, 100), strict=True))
            self.in_book("POST", "/adjustments", {"amounts": amounts, "reason": noise(200)})
            payment = {"from": ids[0], "to": ids[1], "amount": 1, "note": noise(200)}
            self.in_book("POST", "/payments", payment, by=self.gang[1])

    @misdeed
    def proposals(self):
        body = {"kind": "result", "amounts": {self.me["id"]: -1, self.gang[1]["id"]: 1}, "reason": noise(200)}
        proposal = self.in_book("POST", "/proposals", body, by=self.gang[1])
        self.in_book("POST", f"/proposals/{proposal['id']}/rejection")

    @misdeed
    def book_settings(self):
        for _ in range(5):
            self.in_book("PATCH", "", {"name": noise(80)})
            self.in_book("POST", "/invite")

    @misdeed
    def decks(self):
        """A deck of a large set has the longest ids."""
        if self.sets:
            cards = {"card_set": self.sets[0], "cards": {f"card-{card:04d}-{'x' * 20}": 1 for card in range(40)}}
        else:
            cards = {"cards": self.send("GET", "/v1/card-sets/starter")["decks"][0]["cards"]}
        if self.decks:
            self.send("PUT", f"/v1/decks/{random.choice(self.decks)}", {"name": noise(80), **cards})
        self.decks.append(self.send("POST", "/v1/decks", {"name": noise(80), **cards})["id"])

    @misdeed
    def tokens(self):
        """Ending one waits for two seconds, so the oldest of them are left to expire instead."""
        expiry = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + 3))
        self.send("POST", "/v1/players/me/tokens", {"name": noise(80), "scopes": ["play"], "expires_at": expiry})

    @misdeed
    def codes(self):
        self.send("POST", "/v1/sign-in-codes", {})
        self.send("POST", "/v1/players/me/recovery-code")

    @misdeed
    def tickets(self):
        for _ in range(10):
            self.send("POST", "/v1/stream-tickets", {})

    @misdeed
    def passkey_challenges(self):
        self.send("POST", "/v1/players/me/passkey-options")
        self.connection.send(None, "POST", "/v1/session-options")

    @misdeed
    def device_codes(self):
        form = f"client_id={noise(200)}&scope=play".encode()
        self.connection.send(None, "POST", "/oauth/device", form, "application/x-www-form-urlencoded")

    @misdeed
    def seeks(self):
        seek = {"game": "mediatore", "options": {"deals": random.randint(1, 100)}, "entropy": noise(64)}
        self.send("DELETE", f"/v1/seeks/{self.send('POST', '/v1/seeks', seek)['id']}")

    @misdeed
    def webhooks(self):
        self.hooks.append(self.send("POST", "/v1/webhooks", {"url": f"{self.receiver}/{noise(1900)}"})["id"])

    @misdeed
    def pings(self):
        if not self.hooks:
            raise Refusal("has no webhook")
        for hook in self.hooks:
            self.send("POST", f"/v1/webhooks/{hook}/pings")

    @misdeed
    def reports(self):
        self.send(
            "POST", "/v1/reports", {"player": random.choice(self.victims + self.others)["id"], "reason": noise(1000)}
        )

    @misdeed
    def blocks(self):
        path = f"/v1/players/me/blocks/{random.choice([each for each in self.others if each not in self.gang])['id']}"
        self.send("PUT", path)
        self.send("DELETE", path)

    @misdeed
    def registrations(self):
        self.connection.register(noise(40))


def play_honestly(url, players, table, stop, results):
    """In a process of its own, so that the load's threads are not in its timings."""
    connection, seconds, refusals = Connection(url, HONEST_ADDRESS), [], Counter()
    while not stop.wait(HONEST_PAUSE_SECONDS):
        try:
            if not (turn := connection.turn(players, table)):
                raise Refusal("nobody is to act")
            started = time.perf_counter()
            connection.send(turn[0], "POST", f"{table}/moves", turn[1])
            seconds.append((time.time(), time.perf_counter() - started))
        except Refusal as refusal:
            refusals[str(refusal)] += 1
    results.put((seconds, refusals))


def used_memory(redis):
    return redis.info("memory")["used_memory"]


def charged_to(server, players):
    return sum(server.operator().get(f"/v1/operator/players/{each['id']}")["storage"]["today"] for each in players)


def archive_bytes(server):
    return sum(file.stat().st_size for file in server.data.glob("archive.sqlite*"))


def by_kind(redis):
    """Bytes by the shape of the key, and whether it expires."""
    sizes, keys = Counter(), list(set(redis.scan_iter(count=5000)))
    pipeline = redis.pipeline(transaction=False)
    for key in keys:
        pipeline.memory_usage(key, samples=0).ttl(key)
    replies = pipeline.execute()
    for key, size, ttl in zip(keys, replies[::2], replies[1::2], strict=True):
        shape = IDS_IN_A_KEY.sub("", key.decode().removeprefix("mazzo:"))
        sizes[shape + " (expires)" * (ttl >= 0)] += size or 0
    return sizes


def print_growth(redis, before):
    for shape, size in (by_kind(redis) - before).most_common():
        if size >= MIB / 20:
            print(f"  {size / MIB:7.2f} MiB  {shape}")


def abuse(server, players, victims, receiver, chosen, seconds):
    """Returns Redis's memory at each half second, and how each attempt ended."""
    until, redis = time.monotonic() + seconds, server.redis()
    gangs = [[players[at // 4 * 4 + (at + step) % 4] for step in range(4)] for at in range(ABUSERS)]
    abusers = [Abuser(server.url, gang, players, victims, receiver) for gang in gangs]
    prepared, memory = threading.Barrier(ABUSERS), []

    def run(abuser):
        try:
            abuser.prepare(chosen)
        finally:
            prepared.wait()
        abuser.run(chosen, until)

    with ThreadPoolExecutor(ABUSERS) as pool:
        running = [pool.submit(run, abuser) for abuser in abusers]
        while not all(each.done() for each in running):
            memory.append(used_memory(redis))
            time.sleep(0.5)
    for each in running:
        each.result()
    return [*memory, used_memory(redis)], sum((abuser.outcomes for abuser in abusers), Counter())


def print_outcomes(outcomes):
    by_misdeed = defaultdict(list)
    for (name, outcome), times in outcomes.most_common():
        by_misdeed[name].append(f"{times:,} {outcome}")
    for name, ends in sorted(by_misdeed.items()):
        print(f"  {name}: {'; '.join(ends)}")


def timed(server, *arguments):
    """Runs a command beside the data folder, as an operator would, and returns what it printed."""
    started = time.monotonic()
    result = mazzo(*arguments, seconds=1800, data=server.data)
    print(f"  {time.monotonic() - started:5.1f} s  mazzo {' '.join(map(str, arguments))[:80]}", flush=True)
    if result.returncode:
        sys.exit(f"It failed:\n{result.stdout[-3000:]}{result.stderr[-3000:]}")
    return result.stdout


def clear_up(server):
    players = timed(server, "operator", "players", "--json").splitlines()
    [(tag, _)] = Counter(json.loads(line)["address"] for line in players).most_common(1)
    timed(server, "operator", "suspend", "--address", tag, "--reason", "Flooding the server.")
    timed(server, "operator", "purge", "--address", tag, "--yes")
    if reports := timed(server, "operator", "reports", "--ids").split():
        timed(server, "operator", "dismiss", *reports)


def print_honest_play(label, timings):
    if len(times := [1000 * seconds for _, seconds in timings]) > 1:
        p99 = quantiles(times, n=100, method="inclusive")[98]
        print(
            f"  {label}: {len(times):,} moves, median {median(times):.0f} ms, p99 {p99:.0f}, slowest {max(times):.0f}"
        )


def measure(server, receiver, chosen, seconds):
    redis, connection, spawn = (
        server.redis(),
        Connection(server.url, HONEST_ADDRESS),
        multiprocessing.get_context("spawn"),
    )
    honest = [connection.register(f"Honest {number}") for number in range(4)]
    table = connection.seat(honest, options={"deals": None}, turn_seconds=60)
    stop, results = spawn.Event(), spawn.Queue()
    spawn.Process(target=play_honestly, args=(server.url, honest, table, stop, results), daemon=True).start()
    time.sleep(10)

    kinds, archive, before, began = by_kind(redis), archive_bytes(server), used_memory(redis), time.time()
    theirs = Connection(server.url, THEIR_ADDRESS)
    players = [theirs.register(noise(40)) for _ in range(ABUSERS)]
    memory, outcomes = abuse(server, players, honest, receiver, chosen, seconds)
    ended, growth = time.time(), (max(memory) - before) / MIB
    print(f"{ABUSERS} players from one address, for {ended - began:.0f} s:")
    print_outcomes(outcomes)
    print(f"Redis grew by at most {growth:.1f} MiB, against a bound of {BOUND_MIB}.", end=" ")
    print(f"The archive grew by {(archive_bytes(server) - archive) / MIB:.1f} MiB.")
    tenths = (memory[(len(memory) - 1) * tenth // 10] - before for tenth in range(1, 11))
    print(f"  after each tenth of the time: {', '.join(f'{size / MIB:.1f}' for size in tenths)}")
    print(f"  charged to their quotas: {charged_to(server, players) / MIB:.1f} MiB")
    print_growth(redis, kinds)

    print("The operator clears up:")
    clearing = time.time()
    clear_up(server)
    cleared = time.time()
    stop.set()
    timings, refusals = results.get()
    eventually(lambda: server.idle() or time.time() > cleared + SETTLE_SECONDS, 2 * SETTLE_SECONDS)
    print(f"That took {cleared - clearing:.0f} s. After {time.time() - cleared:.0f} s more,", end=" ")
    print(f"{(used_memory(redis) - before) / MIB:.1f} MiB is left in Redis, with the honest game's,", end=" ")
    print(f"and {(archive_bytes(server) - archive) / MIB:.1f} MiB in the archive.")
    print_growth(redis, kinds)

    print(f"The honest game was refused {refusals.total()} times. {dict(refusals) or ''}")
    for label, start, end in (("before", 0, began), ("meanwhile", began, ended), ("clearing", clearing, cleared)):
        print_honest_play(label, [each for each in timings if start <= each[0] < end])

    print("The store afterwards:")
    backup = server.folder / "backup"
    for arguments in (("rebuild", "--check"), ("backup", backup), ("restore", "--check", backup)):
        print(f"           {timed(server, *arguments).strip()}")
    health = server.operator().get("/v1/operator/health")
    errors = [line for line in server.log.read_text().splitlines() if '"level":"error"' in line]
    print(f"  failed jobs: {health['failed_jobs']}, failed audits: {health['failed_audits']}, errors: {len(errors)}")
    for line in errors[:10]:
        print(f"  {line}")
    return growth <= BOUND_MIB and not (refusals or health["failed_jobs"] or health["failed_audits"] or errors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--only", nargs="+", choices=MISDEEDS, default=list(MISDEEDS), help="Default: all of them.")
    parser.add_argument("--without", nargs="+", choices=MISDEEDS, default=[])
    parser.add_argument("--keep", type=Path, help="A new folder in which to leave the store and the log.")
    flags = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Receiver(lambda _: 500) as failing,  # so that every delivery is kept, to be tried again
        Server(flags.keep or folder, **AS_SHIPPED, rate_limits="on", webhook_allow="127.0.0.1/32") as server,
    ):
        misdeeds = [name for name in flags.only if name not in flags.without]
        sys.exit(0 if measure(server, failing.url, misdeeds, flags.seconds) else 1)
