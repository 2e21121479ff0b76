"""Limits how many seats somebody keeps for people whom they do not know."""

from collections.abc import Iterable

from service.common.searches import Search
from service.eventsourcing.event_store import ArchiveUnavailable
from service.features.players.limits import ONE_STRANGER_INVITED, STRANGERS_INVITED, Limits
from service.features.tables.access import Access, Membership, Viewer
from service.features.tables.listing import STATUSES, created_scope, invited_scope, seated_scope
from service.features.tables.ports import TableSearch
from service.games import GAMES

UNANSWERED = 10  # invitations, after which an acquaintance from a table counts as a stranger


class Strangers:
    def __init__(self, search: TableSearch, membership: Membership, access: Access, limits: Limits) -> None:
        self.search = search
        self.membership = membership
        self.access = access
        self.limits = limits

    def count_invitations(self, inviter: Viewer, players: Iterable[str]) -> None:
        """Raises `RateLimited` past a limit. A block changes nothing here, or the inviter could learn of it."""
        assert inviter.player
        for player in players if self.limits.enabled else ():
            if player != inviter.player and not self._knows(inviter.player, player):
                self.limits.spend_as(
                    ONE_STRANGER_INVITED, f"{inviter.player} {player}", application=inviter.application
                )
                self.limits.spend_as(STRANGERS_INVITED, inviter.player, application=inviter.application)

    def _knows(self, inviter: str, player: str) -> bool:
        """Anybody can sit down at a public table, so a shared table counts only until invitations pile up."""
        if inviter in self.access.applications_of([player]) or self.membership.share_a_book(inviter, player):
            return True
        unanswered = Search([[invited_scope(player)], [created_scope(inviter)]], ["waiting"], list(GAMES), UNANSWERED)
        shared = Search(
            [[seated_scope(player)], [seated_scope(inviter), created_scope(inviter)]], STATUSES, list(GAMES), 1
        )
        try:
            return len(self.search.search(unanswered)) < UNANSWERED and bool(self.search.search(shared))
        except ArchiveUnavailable:
            return False  # play goes on without the archive
