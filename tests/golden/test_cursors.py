"""A program may keep a cursor across an upgrade, so each one that a release gave out must still lead to its page."""

import gzip
import json
from base64 import b64decode
from pathlib import Path

import pytest

from tests.support.client import holds
from tests.support.in_memory import InMemoryRedis, InMemoryService


@pytest.fixture(params=sorted(Path(__file__).parent.glob("cursors-*.json.gz")), ids=lambda path: path.name)
def pages(request, clock):
    """For each list: a client, the route with a release's cursor in it, and the page that the release answered."""
    dump, store = json.loads(gzip.decompress(request.param.read_bytes())), InMemoryRedis()
    clock.step((dump["at"] - clock.now()) / 1000)
    for command in dump["commands"]:
        store.client.execute_command(*map(b64decode, command))
    service = InMemoryService(clock, store)
    return [(service.client(token), route, page) for token, route, page in dump["pages"]]


def test_a_released_cursor_gives_the_same_page_and_the_same_next_cursor(pages):
    for client, route, page in pages:
        assert holds(client.get(route), page), route


def test_a_damaged_cursor_is_refused(pages):
    for client, route, _ in pages:
        without, _, cursor = route.rpartition("=")
        for damaged in ("", "0", f"{cursor}-1", f"-{cursor}", f"{cursor}%0A", f"{cursor}z", "9" * 80):
            assert [*client.send("GET", f"{without}={damaged}").json()["errors"]] == ["cursor"], (route, damaged)
