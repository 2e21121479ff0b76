"""Sends one player's due webhook deliveries."""

import time

from domain.table.clock import DAY
from domain.units import Json, Millis
from service.jobs.running import Rescheduled
from service.store.deliveries import Deliveries
from service.store.shelf import Shelf
from service.times import format_time, parse_time
from service.webhooks.sending import Attempt, send
from service.wiring import Mazzo

QUEUE = "webhooks"
TIMEOUT_SECONDS = 40  # a slow name lookup, and then a slow receiver
SHARE_SECONDS = 1.0  # then other players' deliveries get their turn
FIRST_RETRY: Millis = 2000
LONGEST_PAUSE: Millis = 2 * 60 * 60 * 1000


def run(mazzo: Mazzo, player: str) -> None:
    deliveries = Deliveries(mazzo.store, player)
    with deliveries.turn(TIMEOUT_SECONDS * 1000) as mine:
        if mine:
            _send_due(mazzo, player, deliveries)
    # Otherwise the other worker does this. If it has died, the task's lease runs out.
    if mine:
        deliveries.rest()
    raise Rescheduled


def _send_due(mazzo: Mazzo, player: str, deliveries: Deliveries) -> None:
    until = time.monotonic() + SHARE_SECONDS
    while time.monotonic() < until and (due := deliveries.next_due()):
        webhook, delivery = Shelf(mazzo.store, player, "webhooks").get(due[0]), deliveries.get(*due)
        if webhook and delivery:
            attempt = send(mazzo.guard, webhook, delivery, mazzo.clock.now())
            deliveries.settle(*due, *after_attempt(delivery, attempt, mazzo.clock.now()))
        else:
            if webhook is None:
                deliveries.drop_log(due[0])
            deliveries.settle(*due, None, None)


def after_attempt(delivery: Json, attempt: Attempt, at: Millis) -> tuple[Json, Millis | None]:
    """The delivery's new record, and the pause before the next attempt. Each is twice the wait so far."""
    waited = abs(at - parse_time(delivery["queued_at"]))  # the store's clock can have been put back
    pause = min(max(2 * waited, FIRST_RETRY), LONGEST_PAUSE) if attempt.error and waited < DAY else None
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
