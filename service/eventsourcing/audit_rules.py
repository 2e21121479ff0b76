"""How an aggregate type has its exports checked. `service/audit` runs these, with no store."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, MutableMapping
from typing import Any, TypeAlias

from domain.units import Json
from service.eventsourcing.report import Report

Progress: TypeAlias = Callable[[int], None]  # called now and then with the number of events checked


class AuditRules(ABC):
    """The auditor has checked the hash chain and the signature. These check what the events say.

    One instance serves one auditor, for all its exports of that type.
    """

    @abstractmethod
    def check(self, export: Json, report: Report, progress: Progress) -> Any:
        """Adds its findings to the report. What it returns is kept for `cross_check`, if the export is sound."""

    def result_store(self) -> MutableMapping[str, Any]:
        """A mapping in which the auditor keeps the results of `check`, by aggregate id."""
        return {}

    def cross_check(self, kept: Any, report: Report, others: Mapping[str, Mapping[str, Any]], complete: bool) -> None:  # noqa: B027
        """Checks one export against the others, after `check` has run on them all.

        `others` has the result of `check` for each sound export, by type and id. With `complete`, a missing export that
        this one depends on is a problem.
        """

    def unknown_part(self, export: Json) -> str | None:
        """Says why the export needs a later release, if it does and its format number does not show that."""
        return None
