"""Finds who could have chosen a table's deals, and how often a cheat could have discarded one."""

from typing import Any

from domain.mediatore.events import DealThrownIn
from domain.messages import Commit
from domain.table import events as e
from domain.table.commands import Leave
from domain.table.requests import is_house_bot
from domain.table.state import Table
from service.eventsourcing.evidence import Deals, TableEvidence, Withheld

_ENDS_A_READY = e.PlayerLeft | e.PlayerRemoved | e.TableFinished


class AuditedDeals:
    def __init__(self, evidence: TableEvidence) -> None:
        self.evidence = evidence
        self._has_entropy = False
        self._public: set[str] = set()  # the entropy and secrets that everybody knew at the last `ready_asked`
        self._newly_public: set[str] = set()
        self._sealers: set[str] = set()  # since the last `ready_asked`
        self._always_sealed: dict[str, bool] = {}  # by player, over the rounds that they were dealt into
        self._every_round_sealed = True
        self._interference: str | None = None  # the kind of discard that it is, if this round is thrown in

    def add(self, before: Table[Any], commit: Commit, after: Table[Any]) -> None:
        if commit.cause.by == "clock" and (player := before.player_behind(commit.cause)) and not is_house_bot(player):
            self.evidence.clock_moves[player] += 1
        if before.terms.sealed and (how := self._discard(before, commit)):
            self.evidence.discards[how] += 1
        for event in commit.events:
            match event:
                case e.PlayerSeated(entropy=entropy, bot=bot):
                    self._has_entropy |= bool(entropy and not bot)
                    self._newly_public.add(entropy)
                case e.ReadyAsked():
                    self._public |= self._newly_public
                    self._newly_public, self._sealers = set(), set()
                case e.PlayerReady():
                    self._ready(before, commit, event)
                case e.RoundStarted():
                    self._start_round(after)

    def conclude(self, table: Table[Any]) -> None:
        evidence = self.evidence
        evidence.rounds, evidence.finished = table.round, table.status == "finished"
        evidence.sealed_by = sorted(player for player, always in self._always_sealed.items() if always)
        unsealed: Deals = "open" if self._has_entropy else "server"
        evidence.deals = "sealed" if table.round and self._every_round_sealed and not evidence.withheld else unsealed

    def _ready(self, table: Table[Any], commit: Commit, ready: e.PlayerReady) -> None:
        player = table.player_behind(commit.cause)
        assert player
        if table.sealing.withholds(ready):
            self.evidence.withheld.append(Withheld(player, ready.seat, table.round + 1, table.version + 1))
            self.evidence.discards["withheld"] += 1
        if ready.entropy is not None:
            self._has_entropy = True
            self._newly_public.add(ready.entropy)
            if commit.cause.signature and ready.entropy not in self._public:
                self._sealers.add(player)

    def _start_round(self, table: Table[Any]) -> None:
        self._interference = None
        self._every_round_sealed &= bool(self._sealers)
        for player in (seated.player for seated in table.seats if seated):
            self._always_sealed[player] = self._always_sealed.get(player, True) and player in self._sealers

    def _discard(self, before: Table[Any], commit: Commit) -> str | None:
        """A secret need not have been recorded for its deal to be known, since the server could have dropped it."""
        cause, events = commit.cause, commit.events
        how = "timeouts" if cause.by == "clock" else "left" if isinstance(cause.move, Leave) else "voided"
        if any(isinstance(event, e.RoundVoided) for event in events):
            return "voided"
        if before.unready:
            return how if any(isinstance(event, _ENDS_A_READY) for event in events) else None
        if before.in_round and cause.seat is not None and how != "voided":
            self._interference = self._interference or how
        return self._interference if DealThrownIn() in events else None
