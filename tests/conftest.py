import pytest
import time_machine

from tests.support.in_memory import FakeClock, InMemoryService
from tests.support.server import Server
from tests.support.tabletop import START


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that neither kills it nor needs other settings."""
    with Server(tmp_path_factory.mktemp("shared")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def clock():
    """While a test has this, the time of day stands still."""
    with time_machine.travel(START / 1000, tick=False) as traveller:
        yield FakeClock(traveller, START)


@pytest.fixture
def service(clock):
    return InMemoryService(clock)
