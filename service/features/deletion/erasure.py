"""Erases what is personal about a deleted player, apart from their profile. Games and books keep the id."""

from service.eventsourcing.documents import DocumentStore
from service.features.applications.erasure import ExternalIdErasure
from service.features.applications.external_ids import ExternalIds
from service.features.moderation.reports import SavedReports
from service.features.players.accounts import Accounts
from service.features.players.invitations import SavedInvitations
from service.features.players.players import PLAYERS
from service.features.tables.label_erasure import LabelErasure
from service.features.tables.listing import TableLists, created_scope
from service.features.webhooks.removal import WebhookRemoval


class Erasure:
    def __init__(
        self,
        documents: DocumentStore,
        accounts: Accounts,
        lists: TableLists,
        labels: LabelErasure,
        webhooks: WebhookRemoval,
        external_ids: ExternalIds,
        external_id_copies: ExternalIdErasure,
        reports: SavedReports,
        invitations: SavedInvitations,
    ) -> None:
        self.invitations = invitations
        self.reports = reports
        self.documents = documents
        self.accounts = accounts
        self.lists = lists
        self.labels = labels
        self.webhooks = webhooks
        self.external_ids = external_ids
        self.external_id_copies = external_id_copies

    def erase_table_names(self, id: str) -> None:
        for table in (*self.lists.labelled_tables(created_scope(id)), *self.labels.labels.unconfirmed_of(id)):
            self.labels.erase(table)

    def erase_webhooks(self, id: str) -> None:
        for webhook in self.webhooks.webhooks.ids(id):
            self.webhooks.remove(id, webhook)

    def erase_copies(self, id: str) -> None:
        """Erases the player's data that is kept outside their own documents."""
        account, player = self.accounts.read(id), self.accounts.players.read(id)
        if account and account.application:
            self.external_ids.forget(account.application, id, player.external_id if player else "")
            self.external_id_copies.erase_external_id(account.application, id)
        for application, external_id in player.granted_to.values() if player else ():
            self.external_ids.unlink(application, id, external_id)
        self.reports.erase_reasons(id)
        self.invitations.remove("", id)
        if player and player.earlier:
            self.accounts.players.earlier.erase_responses(id)

    def erase_documents(self, id: str) -> None:
        for kind in self.documents.kinds:
            if kind.owner == "player" and kind.personal and kind is not PLAYERS:
                self.documents.erase(kind, id)
