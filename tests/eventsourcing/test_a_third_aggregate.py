"""Being listed in bootstrap.py gives an aggregate type backups, restores, rebuilds, exports and audits."""

import gzip
import json
from collections import defaultdict

import pytest
from click.testing import CliRunner

from service import bootstrap
from service.cli.main import main
from service.common.settings import Settings
from service.eventsourcing.chain import GENESIS, link
from service.eventsourcing.exports import Exports
from service.eventsourcing.ids import new_id
from service.eventsourcing.repository import Repository
from service.features.audits.stored import StoredAudits
from tests.support.in_memory import InMemoryRedis
from tests.support.tally import Add, TallyType

LIVE, COPY = "redis://live", "redis://copy"


@pytest.fixture
def stores(listed, monkeypatch):
    stores = defaultdict(InMemoryRedis)
    monkeypatch.setattr(bootstrap, "connect", stores.__getitem__)
    return stores


@pytest.fixture
def tally(stores):
    id, tallies = new_id(), container_of(LIVE)[Repository[int]]
    for amount in (5, -2, 7, 1, 9):
        tallies.execute(id, Add(amount), secrets={"hidden": "kept"})
    return id


def container_of(url):
    return bootstrap.bootstrap(Settings(redis_url=url))


def mazzo(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.output


def test_it_is_backed_up_restored_and_verified(tally, tmp_path):
    assert mazzo("backup", tmp_path / "backup", "--redis-url", LIVE)[0] == 0
    status, said = mazzo("restore", tmp_path / "backup", "--redis-url", COPY)
    assert status == 0 and "1 tallys" in said and "All of them verify" in said
    restored = container_of(COPY)[Repository[int]].load(tally)
    assert (restored.state, restored.secrets) == (20, {"hidden": "kept"})

    forged = gzip.decompress((tmp_path / "backup").read_bytes()).replace(b":-2", b":2")
    (tmp_path / "forged").write_bytes(gzip.compress(forged))
    status, said = mazzo("restore", tmp_path / "forged", "--redis-url", "redis://third")
    assert status == 1 and f"NOT SOUND: tally {tally}, event 2" in said


def test_a_release_that_does_not_list_it_refuses_its_backup(tally, tmp_path, stores):
    assert mazzo("backup", tmp_path / "backup", "--redis-url", LIVE)[0] == 0
    bootstrap.AGGREGATE_TYPES.remove(TallyType)
    try:
        status, said = mazzo("restore", tmp_path / "backup", "--redis-url", COPY)
    finally:
        bootstrap.AGGREGATE_TYPES.append(TallyType)
    assert status == 1 and "Upgrade Mazzo" in said and stores[COPY].client.keys() == []


def test_its_snapshots_are_rebuilt(tally, stores):
    rebuild = lambda *flags: mazzo("rebuild", "--redis-url", LIVE, *flags)
    assert rebuild("--check")[0] == 0
    assert stores[LIVE].client.delete(*stores[LIVE].client.keys("*:snapshots")) == 1
    assert f"Rebuilt: tally {tally}: its snapshots" in rebuild()[1]
    assert container_of(LIVE)[Repository[int]].stream(tally).snapshots(5).keys() == {4}


def test_it_is_exported_and_audited(tally, tmp_path):
    container = container_of(LIVE)
    tallies, file = container[Repository[int]], tmp_path / "export"
    file.write_bytes(b"".join(container[Exports].write(tallies, tallies.load(tally), 5, {})))
    assert mazzo("verify", file)[0] == 0 and container[StoredAudits].audit("tally", tally).ok

    export, head = json.loads(file.read_text()), GENESIS
    export["events"][1]["data"]["amount"] = export["events"][1]["cause"]["move"]["amount"] = -6
    for event in export["events"]:
        head = event["hash"] = link(head, event)
    file.write_text(json.dumps(export))
    status, said = mazzo("verify", file)
    assert status == 1 and "event 2: The rules refuse this: Give an amount above 0." in said
