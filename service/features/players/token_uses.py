"""When each token and grant was last used, to the minute. It changes too often to be an event."""

from contextlib import suppress

from cachetools import LRUCache

from domain.account.state import Account
from domain.units import Millis
from service.eventsourcing.documents import DocumentKind, DocumentStore
from service.eventsourcing.event_store import StoreErrors

TOKEN_USES = DocumentKind("token-uses", "player", personal=True)
NOTE_EVERY: Millis = 60_000


class TokenUses:
    def __init__(self, store: DocumentStore, store_errors: StoreErrors) -> None:
        self.store = store
        self.store_errors = store_errors
        self._noted: LRUCache[str, Millis] = LRUCache(50_000)  # by token: when this process last wrote its use

    def note(self, player: str, token: str, at: Millis) -> None:
        if abs(at - self._noted.get(token, 0)) >= NOTE_EVERY:
            self._noted[token] = at
            with suppress(*self.store_errors):  # a store that refuses writes can still serve reads
                self.store.write(TOKEN_USES, player, {token: b"%d" % at}, replicated=False)

    def of(self, player: str) -> dict[str, Millis]:
        return {token: int(at) for token, at in self.store.read_all(TOKEN_USES, player).items()}

    def forget_ended(self, account: Account) -> None:
        if (
            ended := self.of(account.id).keys()
            - {token.id for token in account.tokens}
            - {grant.id for grant in account.grants}
        ):
            self.store.write(TOKEN_USES, account.id, dict.fromkeys(ended), replicated=False)
