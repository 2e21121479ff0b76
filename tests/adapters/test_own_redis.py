"""docs/redis.md holds, and the check at the start names what is missing."""

import re
import subprocess
from collections import Counter

import pytest

from service.adapters.redis.permissions import QUEUE, STORE
from tests.support.club import Club
from tests.support.node import ROOT
from tests.support.receiver import Receiver
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, eventually, mazzo, one_line
from tests.support.topologies import QUOTED, SLOTS, redis_cluster


def page():
    return (ROOT / "docs/redis.md").read_text()


def as_user(redis, *rules):
    redis.client.execute_command("ACL", "SETUSER", "mazzo", "reset", *rules)
    return f"redis://mazzo:password@127.0.0.1:{redis.port}"


def use_everything(folder, **settings):
    with Server(folder, rate_limits="on", webhook_allow="127.0.0.1/32", workers=1, **settings) as server:
        club = Club(server.players(4))
        player = club.members[0]
        with Receiver() as receiver:
            webhook = "/v1/webhooks/" + player.post("/v1/webhooks", {"url": receiver.url}, key="k")["id"]
            with player.stream("/v1/players/me/stream"):
                club.table(club.members, deals=3).play()
            club.concede(*club.members[:2], 5)
            assert club.posted() and eventually(lambda: receiver.calls) and player.get(f"{webhook}/deliveries")
        player.delete(webhook)
        eventually(server.idle)
        assert all(player.get(path) for path in ("/v1/tables", "/v1/books", "/v1/keys", "/v1/decks", "/v1/card-sets"))
        assert server.stop() == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "named"),
    [
        (["resetchannels"], "channels mazzo:*"),
        (["resetkeys", "~mazzo:*"], "keys rq:*"),
        (["-xadd", "-time"], "TIME; XADD"),
        (["-blpop"], "BLPOP"),
        (["-info"], "INFO"),
        (["-@scripting"], "EVAL"),
    ],
)
def test_the_check_at_the_start_names_what_an_acl_denies(tmp_path, rules, named):
    with RedisServer(tmp_path) as redis:
        url = as_user(redis, "on", ">password", "~*", "&*", "+@all", *rules)
        assert named in one_line(mazzo("serve", port=0, redis_url=url, seconds=20))


@pytest.mark.slow
def test_a_user_who_just_passes_the_check_is_denied_nothing_later(tmp_path):
    with RedisServer(tmp_path) as redis:
        rules = ["on", ">password", "~mazzo:*", "~rq:*", "&mazzo:*", "+eval"]
        rules += [f"+{call.split()[0]}" for needs in STORE + QUEUE for call in needs.calls.split(",")]
        use_everything(tmp_path, redis_url=as_user(redis, *rules))
        denied = {entry["object"] for entry in redis.client.acl_log(1000)}
    assert {each for each in denied if not each.startswith("client|")} == {"config|get"}  # both are optional


@pytest.mark.slow
def test_the_documented_acl_line_is_enough_on_a_cluster(tmp_path):
    rules = re.search(r"^user mazzo (.*)", page(), re.MULTILINE)[1].split()
    with redis_cluster(tmp_path) as cluster, RedisServer(tmp_path) as other:
        for node in cluster.nodes:
            as_user(node, *rules)
        url = cluster.settings["redis_url"].replace(f":{QUOTED}", "mazzo:password")
        use_everything(tmp_path, redis_url=url, queue_url=as_user(other, *rules))
        assert mazzo("backup", tmp_path / "backup", redis_url=url).returncode == 0
        assert mazzo("rebuild", "--check", redis_url=url).returncode == 0
        assert mazzo("restore", tmp_path / "backup", redis_url=as_user(other, *rules) + "/1").returncode == 0
        assert [entry for node in (*cluster.nodes, other) for entry in node.client.acl_log()] == []


@pytest.mark.parametrize("primaries", [3, 16, 64])
def test_the_documented_slot_ranges_share_the_partitions_evenly(primaries):
    script = re.search(r"```bash\n(.*?)```", page(), re.DOTALL)[1]
    printed = subprocess.check_output(["bash", "-c", f"PRIMARIES={primaries}\n{script}"], text=True)
    ranges = [range(int(first), int(last) + 1) for first, last in map(str.split, printed.splitlines())]
    assert [slot for each in ranges for slot in each] == list(range(16384)) and len(ranges) == primaries
    assert {sum(slot in each for slot in SLOTS) for each in ranges} <= {64 // primaries, -(-64 // primaries)}
    usual = Counter(slot // 1024 for slot in SLOTS)
    assert f"between {min(usual[primary] for primary in range(16))} and {max(usual.values())} tags" in page()
