"""Anybody who had the signature of a hidden move, or its event's salt, could try each move against it."""

import re

from tests.support.client import spec
from tests.support.signing import Device, SignedSitting


def test_no_read_gives_the_signature_or_the_salt_of_a_move_in_a_round_in_play(service):
    application = service.application()
    viewer, mover = Device(service.player_of(application)), Device(service.player())
    sitting = SignedSitting([viewer, mover]).ready()
    sitting.move(1, {"type": "throw", "shape": "paper"})
    service.read_log()
    paths = [
        path.replace("{table}", sitting.id).replace("{player}", mover.id)
        for path, methods in spec()["paths"].items()
        if "get" in methods and path.startswith("/v1") and not re.search(r"stream|socket|{(?!table|player)", path)
    ]
    read = "".join(
        client.send("GET", path, **query).text
        for client in (viewer.client, application, service.client(), service.operator())
        for path in paths
        for query in ({}, {"seat": 1}, {"text": "true"})
        if not query or sitting.id in path
    )
    viewer.command("DELETE", sitting.path, "/seats/me", type="leave")
    thrown = next(each for each in sitting.export()["events"] if each["type"] == "shape_thrown")
    assert thrown["hash"] in read and thrown["cause"]["signature"]["value"] not in read and thrown["salt"] not in read
