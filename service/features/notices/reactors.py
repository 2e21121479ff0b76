"""Turns commits into webhook messages. A player with no webhook costs a commit nothing but a set lookup."""

from collections.abc import Callable, Iterator
from typing import Any

from domain.book.state import Book, History, evolve
from service.eventsourcing.clock import Clock
from service.eventsourcing.reactors import Change, Reactor, Trigger, share_by_last_detail
from service.features.notices.notices import Notices, who_is_told, who_is_told_in
from service.features.tables.aggregate import TableState
from service.features.webhooks.delivery_records import new_delivery
from service.features.webhooks.ports import Deliveries
from service.features.webhooks.saved import SavedWebhooks


def _at_a_table(change: Change[TableState]) -> Iterator[Trigger]:
    told = who_is_told(change.after.state.table, ((version, event.type) for version, event in change.events))
    return (_notice_for(player, version, topic) for version, topic, player in told)


def _in_a_book(change: Change[Book]) -> Iterator[Trigger]:
    if not change.before:
        return iter(())
    book = change.before.state._replace(recalled=History())  # so that it keeps the proposals that this commit closes
    for event in change.commit.events:
        book = evolve(book, event, change.commit.at)
    told = who_is_told_in(book, change.after.recent[-len(change.commit.events) :])
    return (_notice_for(player, version, topic) for version, topic, player in told)


def _notice_for(player: str, version: int, topic: str) -> Trigger:
    return Trigger((version, topic, player), if_subscribed=player)


def queue_deliveries(
    subject: str,
    version: int,
    topic: str,
    player: str,
    webhooks: SavedWebhooks,
    deliveries: Deliveries,
    notices: Notices,
    clock: Clock,
) -> None:
    """Queues a delivery for each of the player's webhooks that asked for this topic."""
    if asking := [each for each in webhooks.all(player) if topic in each["events"]]:
        payload, about = notices.payload(subject, version, topic, player), f"{subject} {version} {topic}"
        for webhook in asking:
            deliveries.of(player).post(new_delivery(webhook["id"], about, payload, clock.now()))


_TRIGGERS: dict[str, Callable[[Any], Iterator[Trigger]]] = {"table": _at_a_table, "book": _in_a_book}
NOTICES = Reactor("notify", queue_deliveries, "notices", 10, _TRIGGERS, share=share_by_last_detail)
