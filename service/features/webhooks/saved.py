"""Players' and applications' webhooks, with their URLs and secrets."""

from service.eventsourcing.documents import DocumentKind, JsonDocuments

WEBHOOKS = DocumentKind("webhooks", "player", personal=True, limit=10)


class SavedWebhooks(JsonDocuments):
    kind = WEBHOOKS
