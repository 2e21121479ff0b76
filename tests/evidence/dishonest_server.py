"""An operator who has the store, the seeds and the signing key, and who has taken the checks out of the code."""

import secrets

import orjson

from domain.fairness import Draws
from domain.mediatore.cards import DECK
from service.adapters.redis.backup_records import load_records
from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import StreamKeys
from service.eventsourcing.aggregates import fold_commit
from service.eventsourcing.chain import GENESIS, commits, seal
from service.eventsourcing.codec import cause_json
from service.eventsourcing.repository import Repositories
from service.eventsourcing.signed_commands import parsed
from service.features.books.aggregate import BookType
from service.features.tables.secrets import seed_of
from tests.support.signing import Key


class DishonestServer:
    def __init__(self, service):
        self.service, self.key = service, Key()

    def secrets(self, table):
        return self.service.container[Repositories]["table"].read(table).secrets

    def deck(self, table, entropies):
        """Round 1's, before the cut."""
        return Draws(seed_of(self.secrets(table), 1), table, 1, "deck", entropies).shuffle(DECK)

    def choose_entropy(self, table, others):
        """Entropy for the last seat that puts the three of coins at the top of the deck."""
        return next(text for text in map(str, range(10_000)) if self.deck(table, [*others, text])[0] == "3D")

    def swap_its_key(self):
        self.service.redis().delete("mazzo:{server}:retired-keys")
        self.service.redis().set("mazzo:{server}:signing-key", secrets.token_hex(32))

    def rewrite(self, kind, id, edit):
        """`edit` changes the list of causes in place. From the first that differs, each is decided and hashed again.

        A cause whose signature is `self.key` is signed with that key.
        """
        repository = self.service.container[Repositories][kind]
        rules = repository.type if kind == "table" else BookType.audit_rules().type
        kept, stored = repository.read(id).secrets, [*commits(repository.stream(id).events(0))]
        codec = rules.codec(None, stored[0][0])
        old = [codec.cause(commit[0]["cause"]) for commit in stored]
        edit(causes := [*old])
        aggregate, events, now = None, [], self.service.clock.now()
        for number, cause in enumerate(causes):
            if causes[: number + 1] == old[: number + 1]:
                made = stored[number]
                rules.recall(aggregate and aggregate.state, cause.move)
            else:
                made = self._commit(rules, aggregate, cause, now, kept)
            aggregate = fold_commit(rules, id, aggregate, made)
            events += made
        keys = StreamKeys(kind, id)
        self.service.redis().delete(keys.events, keys.snapshots, *self.service.redis().keys(f"{keys.events}:ledger*"))
        raw = [orjson.dumps(each).decode() for each in events]
        load_records(self.service.container[RedisClient], [{"stream": kind, "id": id, "after": 0, "events": raw}])
        repository.find(id)

    def _commit(self, rules, before, cause, now, kept):
        state = rules.recall(before and before.state, cause.move)
        if cause.by == "clock":
            now = max(now, rules.timer(state).end)
        now = max(now, before.updated_at if before else 0)
        commit = rules.decide(
            state, cause._replace(signature=None) if rules.name == "table" else cause.move, now, kept
        ).commit
        if cause.signature is self.key:
            at, members = {"version": before.version, "head": before.head}, rules.statement(state, commit, None).members
            cause = cause._replace(signature=parsed(self.key.sign(before.id, at, members)))
        return seal(
            before.version if before else 0, before.head if before else GENESIS, now, cause_json(cause), commit.events
        ).events
