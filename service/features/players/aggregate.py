"""A player's account as an aggregate."""

from collections.abc import Mapping
from typing import TypeAlias

from domain.account.commands import COMMANDS, SENDERS, AccountCommand
from domain.account.decide import NoSuchPlayer, decide
from domain.account.events import EVENTS
from domain.account.state import Account, apply
from domain.messages import Cause, Commit
from domain.rejections import NotFound
from domain.units import Json, Millis
from service.audit.replayed_type import ReplayedType
from service.eventsourcing.aggregates import Decision, Footprint
from service.eventsourcing.codec import Codec
from service.eventsourcing.repository import Repository

AccountRepository: TypeAlias = Repository[Account]


class AccountType(ReplayedType[Account]):
    name = "account"
    state_type = Account
    CODEC = Codec(EVENTS, COMMANDS, SENDERS)
    cache_share = 1 / 16
    snapshot_every = 100
    snapshot_version = "2"

    def decide(
        self, state: Account | None, command: AccountCommand, now: Millis, secrets: Mapping[str, str]
    ) -> Decision | None:
        events = decide(state, command, now)
        return Decision(Commit(Cause(command.by, None, command), now, events)) if events else None

    def evolve(self, state: Account | None, commit: Commit, stored: list[Json]) -> Account:
        return apply(state, commit)

    def not_found(self) -> NotFound:
        return NoSuchPlayer()

    def footprint(self, state: Account) -> Footprint:
        return Footprint(1024 + 512 * (len(state.tokens) + len(state.codes)) + 2048 * len(state.grants))
