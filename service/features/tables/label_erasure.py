"""Erases a table's labels, and the copies of its name that its rematches carry."""

from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.idempotent_responses import IdempotentResponses
from service.features.tables.labels import TableLabels


def rematch_id(table: str, responses: IdempotentResponses) -> str:
    """The id of a table's rematch. It is derived, so every player who asks gets the same id."""
    return responses.id_for(RequestKey("", f"rematch of {table}", ""))


class LabelErasure:
    def __init__(self, labels: TableLabels, responses: IdempotentResponses) -> None:
        self.labels = labels
        self.responses = responses

    def erase(self, id: str) -> None:
        self.labels.erase(id)
        while self.labels.may_exist(id := rematch_id(id, self.responses)):
            self.labels.erase(id)
