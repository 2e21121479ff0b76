"""What can be checked of the image with no Docker engine."""

import re
import subprocess
import sys
from pathlib import Path

import yaml

from tests.support.node import ROOT
from tests.support.server import free_port

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")


def test_compose_passes_on_every_setting():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    documented = set(re.findall(r"`(MAZZO_\w+)`", (ROOT / "docs/deployment.md").read_text()))
    published = set(re.findall(r"MAZZO_\w+", services["api"]["ports"][0]))
    for name in ("api", "worker"):
        assert documented - published - {*services[name]["environment"]} == {"MAZZO_DATA", "MAZZO_REDIS_SERVER"}


def test_the_user_is_a_number_and_not_root():
    assert re.findall(r"^USER ([1-9][0-9]*)$", DOCKERFILE, re.MULTILINE) == re.findall(r"--uid (\d+)", DOCKERFILE)


def test_the_health_check_goes_round_any_proxy(server):
    command = re.search(r"HEALTHCHECK .* CMD (.*)", DOCKERFILE)[1]
    environment = {"PATH": str(Path(sys.executable).parent), "http_proxy": f"http://127.0.0.1:{free_port()}"}
    check = lambda port: subprocess.run(["/bin/sh", "-c", command], env={**environment, "MAZZO_PORT": str(port)})
    assert (check(server.settings["port"]).returncode, check(free_port()).returncode) == (0, 1)
