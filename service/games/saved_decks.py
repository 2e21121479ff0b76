"""The decks that players have saved."""

from service.eventsourcing.documents import DocumentKind, JsonDocuments

DECKS = DocumentKind("decks", "player", personal=True, limit=200)


class SavedDecks(JsonDocuments):
    kind = DECKS
