"""The work that a commit leaves in the outbox. Most moves leave none."""

from collections.abc import Iterator

from domain.table import events as e
from domain.table.commands import Sit
from domain.table.state import Commit
from service.adapters.redis.outbox import BACKSTOP, Task
from service.features.tables.aggregate import Folded

# The request does these itself, so that its sender sees the result. The outbox is for when it dies first.
DONE_AT_ONCE = ("index", "open_book")


def index_task(folded: Folded, newcomer: str = "") -> Task:
    return Task("index", folded.id, (folded.version, newcomer), BACKSTOP)


def followups(before: Folded, after: Folded, commit: Commit) -> list[Task]:
    old, new = before.table, after.table
    tasks = []
    if old.status != new.status or old.seats != new.seats:
        move = commit.cause.move
        tasks.append(index_task(after, move.player if isinstance(move, Sit) and not move.bot else ""))
    if new.terms.own_book and (old.round, new.round) == (0, 1):
        tasks.append(Task("open_book", after.id, (), BACKSTOP))
    for version, event in enumerate(commit.events, old.version + 1):
        if isinstance(event, e.RoundSettled):
            if new.terms.stake:
                tasks.append(Task("post_result", after.id, (version,)))
            tasks.extend(_notify_all(after, version, "round_settled"))
        elif isinstance(event, e.TableFinished):
            if new.round:
                tasks.append(Task("audit", after.id))
            tasks.extend(_notify_all(after, version, "table_finished"))
    return [*tasks, *_wake_those_asked(after, commit)]


def _wake_those_asked(after: Folded, commit: Commit) -> Iterator[Task]:
    table, (by, seat, move) = after.table, commit.cause
    mover = table.seats[seat] if by == "player" and seat is not None else None
    # A bot's job goes on until no bot is to act, so its own moves need no further task.
    bots_awake = bool(mover and mover.bot and not isinstance(move, Sit))
    for seated, decision in zip(table.seats, table.decisions, strict=True):
        if not seated or decision != table.version:
            continue
        if not seated.bot:
            yield Task("notify", after.id, (decision, "turn", seated.player), if_subscribed=seated.player)
        elif not bots_awake:
            bots_awake = True
            yield Task("bot", after.id, (decision,))


def _notify_all(after: Folded, version: int, topic: str) -> Iterator[Task]:
    for seated in after.table.seats:
        if seated and not seated.bot:
            yield Task("notify", after.id, (version, topic, seated.player), if_subscribed=seated.player)
