"""What the operator does to applications, and what an application does to its players."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from domain.account.commands import Register
from domain.rejections import LimitReached, NotFound
from domain.units import Json
from service.common.logs import log
from service.common.times import format_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.ids import new_id
from service.features.applications.external_ids import EXTERNAL_IDS, ExternalIds
from service.features.operator_log.log import OperatorLog
from service.features.players.accounts import Accounts
from service.features.players.applications import Application, Applications
from service.features.players.authentication import KEY_PREFIX, hash_of
from service.features.players.commands import credential, id_from
from service.features.players.grants import Grants
from service.features.players.limits import NEW_PLAYERS, Limits
from service.features.players.players import Player, Players
from service.features.players.reserved_names import require_not_reserved
from service.features.players.revocations import Revocations
from service.features.quotas.quotas import Payer, Quotas
from service.features.webhooks.ports import Deliveries


def key_of(application: str, secret: str) -> str:
    return KEY_PREFIX + credential(application, secret)


def shown_application(application: Application) -> Json:
    created_at = format_time(application.created_at)
    return {
        "id": application.id,
        "name": application.name,
        "created_at": created_at,
        "suspended": application.suspended,
        "redirect_uris": application.redirect_uris,
    }


class ApplicationKeys:
    def __init__(
        self,
        applications: Applications,
        revocations: Revocations,
        deliveries: Deliveries,
        clock: Clock,
        operator_log: OperatorLog,
    ) -> None:
        self.operator_log = operator_log
        self.applications = applications
        self.revocations = revocations
        self.deliveries = deliveries
        self.clock = clock

    def create(self, name: str, secret: str, redirect_uris: Sequence[str] = (), reason: str | None = None) -> Json:
        id = id_from(secret)
        log("the operator issued an application's key", application=id)
        new = Application(id, name, hash_of(key_of(id, secret)), self.clock.now(), redirect_uris=tuple(redirect_uris))
        added = self.applications.add(new)
        self.operator_log.record("create_application", id, reason)
        return shown_application(added)

    def set_redirect_uris(self, id: str, redirect_uris: Sequence[str], reason: str | None = None) -> Json:
        shown = self._revoke(id, lambda application: replace(application, redirect_uris=tuple(redirect_uris)))
        log("the operator changed an application's redirects", application=id)
        self.operator_log.record("change_redirects", id, reason)
        return shown

    def rotate(self, id: str, secret: str, reason: str | None = None) -> Json:
        """The old key ends at once, with its streams and its unused sign-in codes."""
        shown = self._revoke(id, lambda application: replace(application, key_hash=hash_of(key_of(id, secret))))
        log("the operator replaced an application's key", "warning", application=id)
        self.operator_log.record("rotate_application_key", id, reason)
        return shown

    def suspend(self, id: str, suspended: bool, reason: str | None = None) -> Json:
        """A suspension ends the application's grants for good."""
        shown = self._revoke(id, lambda old: replace(old, suspended=suspended, suspensions=old.suspensions + suspended))
        log(f"the operator {'suspended' if suspended else 'resumed'} an application", "warning", application=id)
        self.operator_log.record("suspend_application" if suspended else "resume_application", id, reason)
        self.deliveries.of(id).wake()
        return shown

    def _revoke(self, id: str, edit: Callable[[Application], Application]) -> Json:
        if (found := self.applications.read(id)) is None:
            raise NotFound("no_such_application")
        changed = self.applications.change(id, lambda newest: edit(newest or found))
        self.revocations.announce(id)
        return shown_application(changed)


class ApplicationPlayers:
    def __init__(
        self,
        accounts: Accounts,
        players: Players,
        grants: Grants,
        external_ids: ExternalIds,
        limits: Limits,
        quotas: Quotas,
    ) -> None:
        self.quotas = quotas
        self.grants = grants
        self.accounts = accounts
        self.players = players
        self.external_ids = external_ids
        self.limits = limits

    def get_or_create(self, application: str, external_id: str, name: str) -> tuple[Player, bool]:
        """Returns the player, and whether this call created them.

        The external id is claimed first, so that a retry can finish an interrupted call.
        """
        known = self._stored(application, external_id)
        if known and not known.deleted:
            return known, False
        require_not_reserved(name)
        self.quotas.require_room(Payer(application, application))
        self.limits.spend(NEW_PLAYERS, application)
        most = self.limits.cap_of(EXTERNAL_IDS)
        candidate, deleted = new_id(), known.id if known else ""
        id = self.external_ids.claim(application, external_id, candidate, instead_of=deleted, most=most)
        if id is None:
            raise LimitReached("too_many_players", most=most)
        if not self.accounts.read(id):
            self.accounts.execute(id, Register(id, application=application))
        return self.players.add(Player(id, name, application, external_id)), id == candidate

    def get(self, application: str, external_id: str) -> Player:
        if (player := self._stored(application, external_id)) and not player.deleted:
            return player
        raise NotFound("no_such_external_id")

    def page(self, application: str, after: int, limit: int) -> tuple[list[Player], str | None]:
        ids, more = self.external_ids.page(application, after, limit)
        players = (player for id in ids if (player := self.players.get(id)))
        return [each for each in players if self.grants.external_id(each, application)], str(
            after + limit
        ) if more else None

    def _stored(self, application: str, external_id: str) -> Player | None:
        """A linked player comes before the application's own."""
        linked = self.players.read(self.external_ids.find(application, external_id, linked=True) or "")
        if linked and self.grants.external_id(linked, application) == external_id:
            return linked
        return self.players.read(self.external_ids.find(application, external_id) or "")
