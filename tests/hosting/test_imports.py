"""A command starts quickly because it imports only what it uses."""

import pkgutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from service.cli import commands
from service.cli.main import main
from tests.support.server import MAZZO, clean_environment


def modules_imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", MAZZO, *arguments]
    result = subprocess.run(command, env=clean_environment(), capture_output=True, text=True, check=True)
    return {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}


def test_the_help_lists_every_command():
    listed = CliRunner().invoke(main, ["--help"]).output.partition("Commands:\n")[2].splitlines()
    modules = sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__))
    assert [line.split()[0] for line in listed] == modules


@pytest.mark.slow
def test_the_help_imports_no_command_and_no_large_library():
    modules = modules_imported_by("--help")
    ours = {name for name in modules if name.startswith(("service", "domain", "projections"))}
    common = {"service.common", "service.common.loading", "service.common.public_url", "service.common.settings"}
    assert ours == {"service", "service.cli", "service.cli.main", *common}
    assert not modules & {"flask", "gevent", "marshmallow", "redis", "rich", "rq", "sqlalchemy"}


@pytest.mark.slow
def test_what_the_supervisor_imports_still_works_when_gevent_patches_afterwards(tmp_path):
    """A module that keeps an unpatched `sleep`, socket or lock could block every request of an API process."""
    harmless = {
        "click.globals": "the API runs no command",
        "prometheus_client.metrics": "its locks are never held during a wait",
        "prometheus_client.registry": "the same",
        "prometheus_client.values": "the same",
        "redis.asyncio.connection": "unused",
        "redis.connection": "its queue is for the blocking pool, which is unused",
        "redis.retry": "it sleeps only for a backoff, and Mazzo has none",
        "service.worker.rq_worker": "the API runs no worker",
        "sqlalchemy.dialects.sqlite.aiosqlite": "unused",
    }
    command = [sys.executable, "-m", "tests.hosting.unpatched_names", tmp_path]
    result = subprocess.run(command, env=clean_environment(), capture_output=True, text=True)
    assert result.stderr == "" and result.stdout.split() == sorted(harmless)
