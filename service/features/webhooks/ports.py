"""What webhooks need of the store, besides the documents that describe them."""

from typing import Protocol

from domain.units import Json, Millis


class DeliveryQueue(Protocol):
    """One player's or application's deliveries. One task sends them all, so a slow receiver holds only one thread."""

    def post(self, delivery: Json, *, again: bool = False) -> None:
        """Logs the delivery and makes it due now. If its id is already in the log, only `again` does anything."""

    def wake(self) -> None:
        """Makes an application's task look at its feed, if the application has a webhook."""

    def next_due(self) -> tuple[str, str] | None:
        """Returns the ids of a webhook and of its delivery. After a `wake`, the delivery's id is empty."""

    def get(self, webhook: str, id: str) -> Json | None: ...

    def record_attempt(self, webhook: str, id: str, delivery: Json | None, pause: Millis | None) -> None:
        """Stores the delivery, and schedules its next attempt after `pause`. With no pause there is none."""

    def reschedule_task(self) -> None:
        """Schedules the task for the next delivery that is due, or removes the task if none is left."""

    def hold(self, webhook: str, pause: Millis) -> None:
        """Notes that nothing may be sent to this webhook for a while."""

    def held_for(self, webhook: str) -> Millis: ...

    def feed_cursor(self, webhook: str) -> str | None:
        """Returns the last item of the application's feed that was queued for this webhook, or passed over."""

    def move_feed_cursor(self, webhook: str, cursor: str) -> None: ...

    def page(self, webhook: str, before: str | None, limit: int) -> tuple[list[Json], str | None]:
        """Returns a part of the webhook's log, newest first, and the cursor for the rest."""

    def erase_external_id(self, webhook: str, player: str) -> None: ...

    def drop_log(self, webhook: str) -> None: ...


class Deliveries(Protocol):
    def of(self, owner: str) -> DeliveryQueue: ...


class WebhookSubscribers(Protocol):
    """The players and applications that have webhooks. Every partition has a copy, for its commits to consult."""

    def mark(self, owner: str, subscribed: bool) -> None: ...

    def by_partition(self) -> list[set[str]]: ...
