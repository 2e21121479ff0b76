"""What a receiver may answer, by HTTP and by the Standard Webhooks specification."""

import time
from email.utils import formatdate

import pytest

from tests.support.receiver import Receiver
from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def hooked(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hooked"), webhook_allow="127.0.0.1/32") as server:
        yield server


class Hook:
    def __init__(self, server, receiver):
        self.player = server.player()
        self.path = "/v1/webhooks/" + self.player.post("/v1/webhooks", {"url": receiver.url})["id"]

    def ping(self):
        return self.player.post(f"{self.path}/pings")["id"]

    def once(self, id, check):
        """The delivery, once it passes `check`."""
        log = lambda: self.player.get(f"{self.path}/deliveries")["items"]
        return eventually(lambda: next((each for each in log() if each["id"] == id and check(each)), None))


def settled(delivery):
    return delivery["status"] != "pending"


def test_a_1xx_is_not_the_answer(hooked):
    def answer(handler):
        handler.wfile.write(b"HTTP/1.1 102 Processing\r\n\r\nHTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n")
        return 200

    with Receiver(answer) as receiver:
        hook = Hook(hooked, receiver)
        delivery = hook.once(hook.ping(), lambda each: each["attempts"])
    assert (delivery["status"], delivery["response_status"]) == ("delivered", 200)


def test_410_disables_the_webhook_until_its_owner_enables_it(hooked):
    answers = iter([410, 204])
    with Receiver(lambda handler: next(answers)) as receiver:
        hook = Hook(hooked, receiver)
        assert hook.once(hook.ping(), lambda each: each["attempts"])["status"] == "failed"
        unsent = hook.once(hook.ping(), settled)
        assert hook.player.get(hook.path)["disabled"] and "disabled" in unsent["error"] and len(receiver.calls) == 1
        assert hook.player.ok("PATCH", hook.path, {"disabled": False})["disabled"] is False
        hook.player.post(f"{hook.path}/deliveries/{unsent['id']}/redelivery")
        assert hook.once(unsent["id"], settled)["status"] == "delivered"


@pytest.mark.parametrize("header", [lambda: "5", lambda: formatdate(time.time() + 6, usegmt=True)], ids=["5", "date"])
def test_retry_after_holds_back_every_message_to_that_webhook(hooked, header):
    times = []

    def answer(handler):
        times.append(time.monotonic())
        if times[1:]:
            return 204
        handler.wfile.write(f"HTTP/1.1 503 Busy\r\nRetry-After: {header()}\r\n\r\n".encode())
        return None

    with Receiver(answer) as receiver:
        hook = Hook(hooked, receiver)
        for id in [hook.ping(), hook.ping()]:
            assert hook.once(id, settled)["status"] == "delivered"
    assert len(times) == 3 and times[1] - times[0] >= 4.9
