"""A data folder that an earlier release left when it was killed, with games in play, tasks and RQ jobs."""

import json
import random
import tarfile
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.support.client import holds
from tests.support.clocks import WrongClock
from tests.support.play import until_finished
from tests.support.server import Server, eventually, mazzo

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("killed-*.tar.gz")), ids=lambda path: path.name)
def test_it_opens_answers_its_keys_and_finishes_everything(path, tmp_path):
    with tarfile.open(path) as archive:
        archive.extractall(tmp_path, filter="data")
    facts = json.loads((tmp_path / "facts.json").read_text())
    log = b"".join(file.read_bytes() for file in tmp_path.glob("data/appendonlydir/*.aof"))
    assert all(each in log for each in (b"rq:queue:mazzo-bots", b"rq:queue:mazzo-books", b"rq:queue:mazzo-audits"))
    a_minute_later = WrongClock(tmp_path, facts["killed_at"] + 60 - int(time.time()))

    with Server(tmp_path, environment=a_minute_later.environment, workers=1) as server:
        for token, route, body, key, reply in facts["replies"]:
            assert holds(server.client(token).post(route, body, key=key), reply), route
        players, operator = [server.client(*each) for each in facts["players"]], server.operator()
        chance = random.Random(0)
        for route in facts["played"]:
            while (table := operator.get(route))["status"] == "playing":
                player = players[table["to_act"][0]]
                player.post(f"{route}/moves", chance.choice(player.get(route)["legal_moves"]))
        assert all(until_finished(operator, route) for route in facts["finish_alone"])
        eventually(server.idle)

        won = Counter()
        for route in facts["staked"]:
            seats = [seat["player"] for seat in operator.get(route)["seats"]]
            won.update(dict(zip(seats, operator.get(f"{route}/settlement")["amounts"], strict=True)))
        assert {each["player"]: each["won"] for each in operator.get(facts["book"])["balances"]} == won
        assert all(operator.get(f"{route}/audit")["ok"] for route in facts["staked"] + facts["finish_alone"])
        assert not [
            each for kind in ("jobs", "audits") for each in operator.get(f"/v1/operator/failed-{kind}")["items"]
        ]
        assert '"level":"error"' not in server.log.read_text()
        assert [mazzo("rebuild", "--data", server.data, *flags).returncode for flags in ([], ["--check"])] == [0, 0]
