import orjson
import pytest

from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import Conflict, Stream
from service.adapters.redis.keys import new_id
from service.adapters.redis.packing import pack, unpack
from service.eventsourcing.chain import GENESIS
from tests.support.tabletop import Tabletop


def raw(event):
    return orjson.dumps({name: event[name] for name in [*sorted(event.keys() - {"hash"}), "hash"]})


@pytest.fixture(scope="module")
def events():
    return Tabletop("mei").play().events


def test_packing_is_lossless_and_an_event_of_another_shape_stays_json(events):
    for event in events:
        packed = pack(raw(event), event["version"])
        assert len(packed) < len(raw(event)) - 90 and unpack(packed, event["version"]) == raw(event)
    later = raw({**events[0], "zone": "a member that a later release adds"})
    assert pack(later, 1) == unpack(later, 1) == later


@pytest.mark.parametrize("extra", [{}, {"zone": 1}])
def test_an_append_checks_the_head_and_is_safe_when_sent_twice(server, events, extra):
    stream = Stream(RedisClient(server.redis_url), "scratch", new_id())
    first, second, third = (raw({**event, **extra}) for event in events[:3])
    for _ in range(2):
        stream.append(0, GENESIS, [first])
    with pytest.raises(Conflict):
        stream.append(1, events[2]["hash"], [second])  # the right version of another history
    stream.append(1, events[0]["hash"], [second])
    with pytest.raises(Conflict):
        stream.append(1, events[0]["hash"], [third])
    assert list(stream.pages()) == [[first, second]]
