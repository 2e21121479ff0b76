"""Erases a table's labels, and the copies of its name that its rematches carry."""

from service.eventsourcing.idempotency import RequestKey
from service.eventsourcing.replies import Replies
from service.features.tables.labels import TableLabels


def rematch_id(table: str, replies: Replies) -> str:
    """Every player who asks gets the same one."""
    return replies.id_for(RequestKey("", f"rematch of {table}", ""))


class LabelErasure:
    def __init__(self, labels: TableLabels, replies: Replies) -> None:
        self.labels = labels
        self.replies = replies

    def erase(self, id: str) -> None:
        self.labels.erase(id)
        while self.labels.may_exist(id := rematch_id(id, self.replies)):
            self.labels.erase(id)
