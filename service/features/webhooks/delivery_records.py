"""A delivery is one message to one webhook. Its record is what the webhook's log shows."""

from hashlib import sha256

from domain.units import Json, Millis
from service.common.times import format_time


def delivery_id(webhook: str, about: str) -> str:
    return sha256(f"{webhook} {about}".encode()).hexdigest()[:24]


def new_delivery(webhook: str, about: str, payload: Json, now: Millis) -> Json:
    """The same `about` gives the same id, so that a job that runs twice sends one message."""
    id = delivery_id(webhook, about)
    nothing_yet = {"attempts": 0, "last_attempt_at": None, "response_status": None, "error": None}
    return requeued({"id": id, "webhook": webhook, "payload": payload, **nothing_yet}, now)


def requeued(delivery: Json, now: Millis) -> Json:
    """The delivery, reset so that it is due now and has a whole day of retries ahead."""
    at = format_time(now)
    return {**delivery, "status": "pending", "queued_at": at, "next_attempt_at": at}
