import json
import shutil

import pytest

from mazzo.client import sockets
from tests.clients.devices import Devices
from tests.support.node import LIBRARY, run


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A folder outside the checkout, with the TypeScript library installed from its packed tarball."""
    folder = tmp_path_factory.mktemp("node")
    source = folder / "source"  # a copy, because packing writes files that other tests read
    shutil.copytree(LIBRARY, source, ignore=shutil.ignore_patterns("node_modules", "dist"))
    (source / "node_modules").symlink_to(LIBRARY / "node_modules")
    run(LIBRARY / "node_modules/.bin/tsc", cwd=source)
    run("npm", "pack", "--ignore-scripts", "--pack-destination", folder, cwd=source)
    (project := folder / "project").mkdir()
    (project / "package.json").write_text(json.dumps({"private": True, "type": "module"}))
    run("npm", "install", "--prefer-offline", "--no-audit", *folder.glob("*.tgz"), cwd=project)
    return project


@pytest.fixture
def devices(service, tmp_path, monkeypatch):
    def connect(*_, **__):
        raise OSError("The in-memory service has no socket.")

    monkeypatch.setattr(sockets, "connect", connect)
    yield (devices := Devices(service, tmp_path))
    for client in devices.opened:
        client.close()
