import pytest

from service import bootstrap
from service.eventsourcing import aggregates
from tests.support.tally import TallyType


@pytest.fixture
def listed(monkeypatch):
    """Adds the tally to the list of aggregate types, and does nothing else for it."""
    monkeypatch.setattr(aggregates.AggregateType, "snapshot_every", 4)
    bootstrap.AGGREGATE_TYPES.append(TallyType)
    yield
    bootstrap.AGGREGATE_TYPES.remove(TallyType)
