"""The server's health at a glance: the figures of /metrics that call for the operator, and the open reports."""

from contextlib import suppress

from domain.units import Json
from service.common.settings import Settings
from service.eventsourcing.event_store import StoreErrors
from service.eventsourcing.store_health import StoreHealth
from service.features.moderation.reports import SavedReports


class HealthSummary:
    def __init__(
        self, health: StoreHealth, reports: SavedReports, settings: Settings, store_errors: StoreErrors
    ) -> None:
        self.health = health
        self.reports = reports
        self.settings = settings
        self.store_errors = store_errors

    def read(self) -> Json:
        """Raises if the store cannot be read. One that only refuses writes gives `store_up` false."""
        gauges = {
            each.name.removeprefix("mazzo_"): max((sample.value for sample in each.samples), default=0)
            for each in self.health.gauges()
        }
        up = False
        with suppress(*self.store_errors):
            self.health.require_writable()
            up = True
        return {
            "store_up": up,
            "private": self.settings.private,
            "memory_bytes": int(gauges["store_memory_bytes"]),
            "memory_limit_bytes": int(gauges["store_memory_limit_bytes"]) or None,
            "nearly_full": bool(gauges["store_nearly_full"]),
            "archive_up": bool(gauges["archive_up"]) if "archive_up" in gauges else None,
            "open_reports": sum(each["status"] == "open" for each in self.reports.all("")),
            **{name: int(gauges[name]) for name in ("failed_jobs", "failed_audits", "archive_missing_tables")},
            **{name: gauges[name] for name in ("outbox_age_seconds", "log_lag_seconds")},
        }
