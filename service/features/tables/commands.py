"""Decides commands against the newest state, and commits what they cause."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from domain.rejections import Rejection
from domain.table.clock import timer
from domain.table.commands import Cause, Create
from domain.table.decide import create, decide
from domain.table.state import Commit
from domain.units import Millis
from service.adapters.redis.clock import StoreClock
from service.adapters.redis.event_store import ATTEMPTS, NO_ALARM, Conflict
from service.adapters.redis.idempotency import Repeat, RequestKey
from service.adapters.redis.outbox import Task
from service.common import metrics
from service.eventsourcing.chain import GENESIS, seal
from service.eventsourcing.codec import cause_json
from service.eventsourcing.repository import Loaded, Loader, NoSuchTable
from service.eventsourcing.snapshots import snapshot_after
from service.features.tables.aggregate import Folded, advance
from service.features.tables.reactors import DONE_AT_ONCE, followups, index_task
from service.features.tables.secrets import TableSecrets


class Command(NamedTuple):
    cause: Cause
    vault: TableSecrets | None = None  # secrets to keep with the commit
    not_before: Millis = 0  # a timeout is dated at its deadline, even if the store's clock has been put back


class Committed(NamedTuple):
    """A table as a commit left it. That commit's events are those after `after`."""

    loaded: Loaded
    after: int


# Looks at the table and gives the command for it, or None if there is nothing to do. It may run again.
Intent: TypeAlias = Callable[[Loaded], Command | None]


class Committer:
    def __init__(self, loader: Loader, clock: StoreClock, do_now: Callable[[Task], None]) -> None:
        self.loader = loader
        self.clock = clock
        self.do_now = do_now
        # By head hash, so that hearing of our own commit before Redis replies does not fold it twice.
        self.in_flight: dict[str, Folded] = {}

    def create(self, command: Create, vault: TableSecrets, key: RequestKey | None) -> Committed:
        cause = cause_json(Cause("player", None, command))
        sealed = seal(0, GENESIS, self.clock.now(), cause, [create(command)])
        folded = self.loader.first(sealed.events[0])
        tasks = [index_task(folded)]
        repeat = self.loader.stream(folded.id).append(
            0, GENESIS, sealed.raw, key=key, tasks=tasks, timer=timer(folded.table), secrets=vault
        )
        return self._again(folded.id, repeat) if repeat else self._finish(Loaded(folded, vault), 0, tasks)

    def repeated(self, id: str, key: RequestKey | None) -> Committed | None:
        """What the key's first use committed, if it has been used."""
        repeat = key and self.loader.stream(id).repeat_of(key)
        return self._again(id, repeat) if repeat else None

    def execute(self, id: str, intent: Intent, key: RequestKey | None = None) -> Committed:
        """Tries the cached state first, since the append checks the head: one round trip for most moves."""
        loaded = self.loader.cached(id)
        for _ in range(ATTEMPTS):
            fresh = loaded is None
            loaded = loaded or self.loader.current(id)
            try:
                if command := intent(loaded):
                    return self._commit(loaded, command, key)
                if fresh:
                    return Committed(loaded, loaded.folded.version)
            except Conflict:
                metrics.CONFLICTS.inc()
            except Rejection:
                if fresh:
                    if first := self.repeated(id, key):
                        return first
                    raise
            loaded = None
        raise Conflict

    def reset_alarm(self, folded: Folded) -> None:
        """Puts the table's alarm at its true time, unless a newer commit has done so."""
        with suppress(Conflict, NoSuchTable):
            self.loader.stream(folded.id).append(folded.version, folded.head, (), alarm=self.alarm(folded) or NO_ALARM)

    def alarm(self, folded: Folded) -> Millis | None:
        """When the table's timer runs out, in steady time."""
        running = timer(folded.table)
        return self.loader.stream(folded.id).started(running.start) + running.length if running else None

    def _commit(self, loaded: Loaded, command: Command, key: RequestKey | None) -> Committed:
        (before, vault), cause = loaded, command.cause
        rules, table, stream = before.instance.rules, before.table, self.loader.stream(before.id)
        secrets = vault
        if rules.brings_deck and table.round == 0:
            secrets = TableSecrets({**stream.open(0)[0], **(command.vault or {})})
        at = max(self.clock.now(), table.updated_at, command.not_before)
        commit = Commit(cause, at, decide(rules, table, cause, at, secrets.secrets()))
        sealed = seal(before.version, before.head, at, cause_json(cause), commit.events)
        after = advance(before, sealed.events, commit)
        tasks, running = followups(before, after, commit), timer(after.table)
        self.in_flight[after.head] = after
        try:
            repeat = stream.append(
                before.version,
                before.head,
                sealed.raw,
                key=key,
                tasks=tasks,
                timer=running if running and running.start == at else None,
                alarm=None if running else NO_ALARM,
                secrets=command.vault,
                snapshot=snapshot_after(before, after),
            )
        finally:
            del self.in_flight[after.head]
        if repeat:
            return self._again(before.id, repeat)
        metrics.count_commit(table.terms.game, cause)
        return self._finish(Loaded(after, vault), before.version, tasks)

    def _finish(self, loaded: Loaded, after: int, tasks: Sequence[Task]) -> Committed:
        self.loader.remember(loaded)
        for task in tasks:
            if task.kind in DONE_AT_ONCE:
                self.do_now(task)
        return Committed(loaded, after)

    def _again(self, id: str, repeat: Repeat) -> Committed:
        folded, vault = self.loader.current(id)
        return Committed(Loaded(self.loader.at(folded, repeat.last), vault), repeat.first - 1)
