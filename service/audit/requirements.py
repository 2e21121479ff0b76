"""What `mazzo verify` can be asked to demand of sound exports."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from domain.phrases import Phrase, Text, all_of
from service.eventsourcing.report import Report, Unsound

CHECKS = ("sealed", "signed", "player")


class Requirements(NamedTuple):
    sealed: bool
    signed: bool
    keys: Mapping[str, Collection[str]]  # by player: the only keys that may sign for them

    def check(self, reports: Sequence[Report]) -> None:
        """Call it once the exports have been checked against each other."""
        sound = [report for report in reports if report.ok]
        for report in sound:
            if self.sealed:
                report.run("sealed", partial(_require_sealed, report))
            if self.signed:
                report.run("signed", partial(_require_signed, report))
            for player in self.keys.keys() & report.evidence.signers.keys():
                report.run("player", partial(_require_keys, report, player, self.keys[player]))
        # A mistyped id would otherwise pass, having no command at all.
        for player in self.keys if sound else ():
            if not any(player in report.evidence.signers for report in reports):
                sound[0].failed("player", Unsound(None, Phrase("player_not_found", player=player)))


def _require_sealed(report: Report) -> Text:
    if (table := report.evidence.table) and table.deals != "sealed":
        version = table.withheld[0].version if table.withheld else None
        raise Unsound(version, Phrase("deals_not_sealed"), "sealed", table.deals)
    if report.unchecked:
        raise Unsound(None, Phrase("verdict_results_unchecked", count=report.unchecked))
    return Phrase("deals_are_sealed") if table else Phrase("no_result_without_its_table")


def _require_signed(report: Report) -> Text:
    if counts := {player: each.unsigned for player, each in report.evidence.signers.items() if each.unsigned}:
        raise Unsound(None, Phrase("verdict_unsigned", count=sum(counts.values()), who=all_of(counts)))
    return Phrase("all_signed")


def _require_keys(report: Report, player: str, keys: Collection[str]) -> Text:
    for use in report.evidence.first_uses:
        if use.player == player and use.key not in keys and not use.table:
            raise Unsound(use.version, Phrase("signed_by_another_key", player=player), " or ".join(keys), use.key)
    if unsigned := report.evidence.signers[player].unsigned:
        raise Unsound(None, Phrase("verdict_unsigned", count=unsigned, who=player))
    return Phrase("signed_by_the_keys", player=player)
