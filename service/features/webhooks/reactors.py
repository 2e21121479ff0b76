"""Each player or application with deliveries to send has one task."""

from service.eventsourcing.reactors import Reactor
from service.features.webhooks import delivery

DELIVERIES = Reactor("deliver", delivery.send_due, "webhooks", delivery.TIMEOUT_SECONDS, in_a_thread=True)
