"""Players' reports of other players, which wait in a queue for the operator."""

from contextlib import suppress

from domain.phrases import Phrase
from domain.rejections import Invalid, LimitReached, NotFound
from domain.units import Json
from service.common.times import format_time, parse_time
from service.eventsourcing.clock import Clock
from service.eventsourcing.documents import DocumentKind, JsonDocuments
from service.features.operator_log.log import OperatorLog
from service.features.players.authentication import Sender
from service.features.players.limits import NEW_REPORTS, REPORTS_OF_NEWCOMERS, Limits
from service.features.players.locks import AccountLocks
from service.features.players.players import Players
from service.features.quotas.usage import Newcomers

# The server owns them, so that the queue is one read. `erase_reasons` stands in for a personal document's erasure.
REPORTS = DocumentKind("reports", "server", personal=False, limit=2000)
MOST_OPEN = 10  # from one reporter
ACTIONS = {"open": "reopen_report", "resolved": "resolve_report", "dismissed": "dismiss_report"}  # by the new status


class SavedReports(JsonDocuments):
    kind = REPORTS

    def oldest_first(self) -> list[Json]:
        return sorted(self.all(""), key=place_of)

    def change(self, id: str, **members: str | None) -> Json:
        while report := self.get("", id):
            if self.replace("", changed := {**report, **members}, report):
                return changed
        raise NotFound("no_such_report")

    def remove_those_by(self, reporter: str) -> None:
        for report in self.all(""):
            if report["reporter"] == reporter:
                self.remove("", report["id"])

    def erase_reasons(self, player: str) -> None:
        """For a deleted account. Its reports, and those about it, stay without their words.

        An open report about it keeps them until it is dealt with, so that nobody can silence a report by leaving.
        """
        for report in self.all(""):
            if player == report["reporter"] or (player == report["player"] and report["status"] != "open"):
                with suppress(NotFound):
                    self.change(report["id"], reason=None)


def place_of(report: Json) -> str:
    return f"{parse_time(report['created_at']):013d}-{report['id']}"


class Reports:
    def __init__(
        self,
        saved: SavedReports,
        players: Players,
        locks: AccountLocks,
        limits: Limits,
        newcomers: Newcomers,
        operator_log: OperatorLog,
        clock: Clock,
    ) -> None:
        self.saved = saved
        self.players = players
        self.locks = locks
        self.limits = limits
        self.newcomers = newcomers
        self.operator_log = operator_log
        self.clock = clock

    def add(self, id: str, sender: Sender, player: str, reason: str, table: str | None) -> Json:
        if player == sender.id:
            raise Invalid({"player": [Phrase("not_yourself")]})
        with self.locks.shared([player]) as deleted:  # or the player's deletion could miss these words
            if deleted or not self.players.exists(player):
                raise Invalid({"player": [Phrase("player_unknown")]})
            self.limits.spend_for(NEW_REPORTS, sender)
            if group := self.newcomers.group_of(sender.id):  # or one address could fill the queue in minutes
                self.limits.spend(REPORTS_OF_NEWCOMERS, group)
            self._make_room(sender.id)
            said = {"player": player, "reporter": sender.id, "table": table, "reason": reason}
            return self.saved.add("", {"id": id, **said, "created_at": format_time(self.clock.now()), "status": "open"})

    def set_status(self, id: str, status: str, reason: str | None) -> Json:
        before, report = self.saved.get("", id), self.saved.change(id, status=status)
        if report != before:
            self.operator_log.record(ACTIONS[status], id, reason, [report["reporter"]])
        if status != "open" and not self.players.exists(report["player"]):
            return self.saved.change(id, reason=None)
        return report

    def with_names(self, report: Json) -> Json:
        return {**report, **{f"{role}_name": self.players.name(report[role]) for role in ("player", "reporter")}}

    def _make_room(self, reporter: str) -> None:
        """A full store of reports drops the oldest one that the operator has dealt with."""
        if not (most := self.limits.cap_of(REPORTS)):
            return
        every = self.saved.oldest_first()
        if sum(each["reporter"] == reporter and each["status"] == "open" for each in every) >= MOST_OPEN:
            raise LimitReached("too_many_reports", most=MOST_OPEN)
        if len(every) >= most:
            if not (dealt_with := next((each for each in every if each["status"] != "open"), None)):
                raise LimitReached("report_queue_full")
            self.saved.remove("", dealt_with["id"])
