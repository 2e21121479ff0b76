"""The offline audit, run here on what the store holds."""

from collections.abc import Mapping

from service.audit.auditor import Auditor
from service.common.languages import ENGLISH
from service.eventsourcing.exports import Exports
from service.eventsourcing.report import Report
from service.eventsourcing.repository import Repositories


class StoredAudits:
    def __init__(self, repositories: Repositories, exports: Exports) -> None:
        self.repositories = repositories
        self.exports = exports

    def auditor(self, language: str = ENGLISH) -> Auditor:
        """An auditor that trusts this server's signing keys."""
        return Auditor(
            [type(each.type) for each in self.repositories.values()], self.exports.keys.public(), (), language
        )

    def audit(
        self,
        aggregate_type: str,
        id: str,
        upto: int | None = None,
        language: str = ENGLISH,
        unsigned: Mapping[str, object] = {},
    ) -> Report:
        export = self.exports.whole(self.repositories[aggregate_type], id, upto)
        return self.auditor(language).audit({**export, **unsigned})
