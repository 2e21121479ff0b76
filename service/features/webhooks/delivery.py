"""Sends one player's or application's due webhook deliveries."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from domain.table.clock import DAY
from domain.units import Json, Millis
from service.common.times import format_time, parse_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.ids import new_id
from service.eventsourcing.reactors import Later, Rescheduled
from service.features.feeds.external_ids import ExternalIdLookup
from service.features.players.applications import Applications
from service.features.players.ports import Reservations
from service.features.webhooks.from_feed import DISABLED, FeedDeliveries
from service.features.webhooks.guard import Guard
from service.features.webhooks.ports import Deliveries, DeliveryQueue
from service.features.webhooks.saved import SavedWebhooks
from service.features.webhooks.sending import Attempt, send

TIMEOUT_SECONDS = 40  # a slow name lookup, and then a slow receiver
SHARE_SECONDS = 1.0  # then other players' deliveries get their turn
FIRST_RETRY: Millis = 2000
LONGEST_PAUSE: Millis = 2 * 60 * 60 * 1000
WHILE_SUSPENDED: Millis = 60_000
OVERLOADED = (429, 502, 504)  # Standard Webhooks asks a sender to slow down on these


class Deliverer:
    def __init__(
        self,
        webhooks: SavedWebhooks,
        applications: Applications,
        from_feed: FeedDeliveries,
        guard: Guard,
        external_ids: ExternalIdLookup,
        clock: Clock,
    ) -> None:
        self.external_ids = external_ids
        self.webhooks = webhooks
        self.applications = applications
        self.from_feed = from_feed
        self.guard = guard
        self.clock = clock

    def send_some(self, owner: str, deliveries: DeliveryQueue) -> None:
        until, application = time.monotonic() + SHARE_SECONDS, self.applications.read(owner)
        if application and application.suspended:
            raise Later(WHILE_SUSPENDED)
        while True:
            if application:
                self.from_feed.queue_next(owner, deliveries)
            if time.monotonic() >= until or not (due := deliveries.next_due()):
                return
            self._attempt(owner, deliveries, due)

    def _attempt(self, owner: str, deliveries: DeliveryQueue, due: tuple[str, str]) -> None:
        webhook, delivery, clock = self.webhooks.get(owner, due[0]), deliveries.get(*due), self.clock
        if not (webhook and delivery):
            if webhook is None and due[1]:
                deliveries.drop_log(due[0])
            deliveries.record_attempt(*due, None, None)
        elif webhook.get("disabled"):
            deliveries.record_attempt(
                *due, {**delivery, "status": "failed", "error": DISABLED, "next_attempt_at": None}, None
            )
        elif wait := deliveries.held_for(due[0]):
            deliveries.record_attempt(*due, {**delivery, "next_attempt_at": format_time(clock.now() + wait)}, wait)
        else:
            attempt = send(self.guard, webhook, self.external_ids.delivery(owner, delivery), clock.now())
            if attempt.status == HTTPStatus.GONE:
                self.webhooks.replace(owner, {**webhook, "disabled": True})
            elif attempt.retry_after or attempt.status in OVERLOADED:
                deliveries.hold(due[0], min(attempt.retry_after, DAY) or FIRST_RETRY)
            deliveries.record_attempt(*due, *after_attempt(delivery, attempt, clock.now()))


@contextmanager
def only_sender(owner: str, reservations: Reservations) -> Iterator[bool]:
    """Yields whether no other worker is sending this owner's deliveries. A task can be handed to two at once."""
    with reservations.reserved(owner, "sending", worker := new_id(), TIMEOUT_SECONDS * 1000) as workers:
        yield workers == {worker}


def send_due(player: str, all_deliveries: Deliveries, deliverer: Deliverer, reservations: Reservations) -> None:
    deliveries = all_deliveries.of(player)
    with only_sender(player, reservations) as mine:
        if mine:
            deliverer.send_some(player, deliveries)
    # A worker that is sending reschedules the task when it is done. If it has died, the task's lease runs out.
    if mine:
        deliveries.reschedule_task()
    raise Rescheduled


def after_attempt(delivery: Json, attempt: Attempt, at: Millis) -> tuple[Json, Millis | None]:
    """The delivery's new record, and the pause before the next attempt: twice the time since it was queued."""
    waited = abs(at - parse_time(delivery["queued_at"]))  # the store's clock can have been put back
    pause = None
    if attempt.error and attempt.status != HTTPStatus.GONE and waited < DAY:
        pause = max(FIRST_RETRY, min(2 * waited, LONGEST_PAUSE), min(attempt.retry_after, DAY))
    record = {
        **delivery,
        "status": "pending" if pause else "failed" if attempt.error else "delivered",
        "attempts": delivery["attempts"] + 1,
        "last_attempt_at": format_time(at),
        "response_status": attempt.status,
        "error": attempt.error,
        "next_attempt_at": pause and format_time(at + pause),
    }
    return record, pause
