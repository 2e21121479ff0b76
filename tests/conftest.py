import pytest
import time_machine

from tests.support import slow
from tests.support.in_memory import FakeClock, InMemoryService
from tests.support.server import Server
from tests.support.tabletop import START


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if slow.FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(tryfirst=True)  # before any fixture
def pytest_runtest_setup(item):
    slow.running_test = item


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
