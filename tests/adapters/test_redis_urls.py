"""The three kinds of Redis URL take the same options, and no message quotes one."""

from contextlib import ExitStack

import pytest

from service.adapters.redis.topology import connect
from service.common.settings import SetupError
from tests.support.certificates import certificate
from tests.support.redis_servers import RedisServer
from tests.support.server import Server, mazzo, one_line
from tests.support.topologies import PASSWORD, QUOTED, redis_cluster, watched_pair


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["plain", "sentinel", "cluster"])
def test_tls_and_redis_pys_options(tmp_path, kind):
    tls = certificate(tmp_path, "elsewhere.invalid", address="127.0.0.2")
    with ExitStack() as stack:
        if kind == "plain":
            nodes = [stack.enter_context(RedisServer(tmp_path, password=PASSWORD, tls=tls))]
            settings = {"redis_url": f"rediss://:{QUOTED}@127.0.0.1:{nodes[0].port}?ssl_ca_certs={tls[0]}"}
        elif kind == "sentinel":
            pair = stack.enter_context(watched_pair(tmp_path, tls=tls))
            pair.sentinels[0].client.acl_setuser("asker", enabled=True, passwords=["+mine"], commands=["+@all"])
            nodes, settings = [pair.primary], {"redis_url": pair.url.replace("=watch", "=mine&sentinel_username=asker")}
        else:
            cluster = stack.enter_context(redis_cluster(tmp_path, tls=tls))
            nodes, settings = cluster.nodes, cluster.settings
        assert "certificate" in one_line(mazzo("api", port=0, **settings))
        settings["redis_url"] += "&ssl_check_hostname=false&client_name=mazzo&socket_keepalive=true&socket_timeout=5"
        settings["redis_url"] += "&health_check_interval=30&ssl_min_version=771"
        with Server(tmp_path, workers=1, **settings) as server:
            assert mazzo("demo", "--url", server.url, "--game", "mei").returncode == 0
            assert all("mazzo" in [each["name"] for each in node.client.client_list()] for node in nodes)


@pytest.mark.parametrize("scheme", ["redis", "rediss", "redis+sentinel", "redis+cluster"])
@pytest.mark.parametrize("user", ["", "user"])
@pytest.mark.parametrize("password", ["hunter/two", "hunter?two", "hunter?two=x", "7531/two", "x@hunter/two"])
def test_a_password_that_was_not_encoded_is_never_quoted(scheme, user, password):
    with pytest.raises(SetupError, match="not usable") as refusal:
        connect(f"{scheme}://{user}:{password}@127.0.0.1:1/0")
    assert not any(part in str(refusal.value) for part in ("hunter", "two", "7531"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "url",
    [
        "redis://:hunter/two@127.0.0.1:1",
        "redis://127.0.0.1:1?password=x&hunter=two",
        "redis+sentinel://127.0.0.1:1/mazzo?sentinel_password=x&hunter=two",
        "hunter:two@127.0.0.1",
    ],
)
def test_a_bad_url_is_one_line_with_no_secret(url):
    message = one_line(mazzo("api", port=0, redis_url=url))
    assert "The Redis URL is not usable" in message and "hunter" not in message
