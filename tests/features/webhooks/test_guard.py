"""Nothing here looks a name up, or connects anywhere but to its own receiver."""

import ssl
import time

import pytest

from service.common.times import parse_time
from service.features.webhooks import sending
from service.features.webhooks.delivery import after_attempt
from service.features.webhooks.delivery_records import new_delivery
from service.features.webhooks.guard import Guard, Refused
from service.features.webhooks.sending import Attempt, send
from tests.support.certificates import certificate
from tests.support.receiver import Receiver

NOW = 1_800_000_000_000
PUBLIC = "93.184.216.34"


def addresses(url, *resolved, allowed=""):
    guard = Guard(allowed, lambda host, port: resolved)
    return guard.addresses(guard.destination(url))


def attempt(url, resolver=lambda host, port: ["127.0.0.1"], allowed="127.0.0.1"):
    webhook = {"url": url, "secret": "whsec_c2VjcmV0"}
    return send(Guard(allowed, resolver), webhook, new_delivery("w", "ping", {}, NOW), NOW)


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1"),
        *(
            "::1",
            "::",
            "fe80::1",
            "fd00::1",
            "ff0e::1",
            "::ffff:10.0.0.1",
            "64:ff9b::a00:1",
            "2002:a00:1::",
            "::10.0.0.1",
        ),
    ],
)
def test_a_name_with_any_address_that_is_not_public_is_refused(address):
    with pytest.raises(Refused):
        addresses("https://hook.test/", PUBLIC, address)


@pytest.mark.parametrize(
    "url",
    [
        *("http://hook.test/", "ftp://hook.test/", "https://", "https://a@hook.test/", "https://hook.test:x/", ""),
        *("https://hook.test/\r\nHost: x", "https://localhost/", "https://[::1]/", "https://2130706433/", "https://[/"),
    ],
)
def test_a_url_that_can_never_be_called_is_refused_at_once(url):
    with pytest.raises(Refused):
        Guard("", resolver=None).destination(url)


def test_public_https_is_allowed_and_plain_http_only_into_the_operators_networks():
    assert addresses("https://hook.test/", PUBLIC) == (PUBLIC,)
    assert addresses("http://hook.test/", "10.1.2.3", allowed="10.0.0.0/8") == ("10.1.2.3",)
    with pytest.raises(Refused):
        addresses("http://hook.test/", PUBLIC, allowed="10.0.0.0/8")


def test_each_delivery_looks_the_name_up_once_and_connects_to_that_address():
    answers = iter([["127.0.0.1"], ["127.0.0.2"]])
    with Receiver() as receiver:
        call = lambda: attempt(f"http://hook.test:{receiver.port}/a?b=1", lambda host, port: next(answers))
        assert call() == Attempt(204, None)
        assert "Only public" in call().error
    assert [(path, headers["Host"]) for path, headers, _ in receiver.calls] == [
        ("/a?b=1", f"hook.test:{receiver.port}")
    ]


def test_a_redirect_is_not_followed():
    with Receiver(lambda handler: 307) as receiver:
        assert (attempt(receiver.url), len(receiver.calls)) == (Attempt(307, "Redirects are not followed."), 1)


def test_tls_checks_the_certificate_against_the_urls_name(tmp_path, monkeypatch):
    files, serving = certificate(tmp_path, "hook.test"), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(*files)
    with Receiver(tls=serving) as receiver:
        assert "not trusted" in attempt(f"https://hook.test:{receiver.port}/").error
        monkeypatch.setattr(sending, "_tls", lambda: ssl.create_default_context(cafile=files[0]))
        assert attempt(f"https://hook.test:{receiver.port}/") == Attempt(204, None)
        assert "not trusted" in attempt(f"https://other.test:{receiver.port}/").error


@pytest.mark.slow
def test_a_receiver_that_drips_its_answer_is_cut_off(monkeypatch):
    def drip(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX: ")
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.05)

    monkeypatch.setattr(sending, "ANSWER_WITHIN_SECONDS", 0.3)
    with Receiver(drip) as receiver:
        assert attempt(receiver.url) == Attempt(None, "No answer within 0.3 seconds.")


def test_retries_back_off_and_go_on_for_a_day():
    delivery = new_delivery("w", "ping", {}, NOW)
    times = [parse_time(delivery["queued_at"])]
    while times[-1]:
        delivery, pause = after_attempt(delivery, Attempt(500, "no"), times[-1])
        times.append(pause and times[-1] + pause)
    seconds = [(at - times[0]) // 1000 for at in times[:-1]]
    assert seconds[:4] == [0, 2, 6, 18] and 24 * 3600 <= seconds[-1] <= 26 * 3600
    assert (delivery["status"], delivery["attempts"]) == ("failed", len(seconds))
