"""Players' and applications' webhooks."""

from service.adapters.redis.documents import Documents


class SavedWebhooks(Documents):
    kind = "webhooks"
