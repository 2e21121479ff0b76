"""The decks that players have saved."""

from service.adapters.redis.documents import Documents


class SavedDecks(Documents):
    kind = "decks"
