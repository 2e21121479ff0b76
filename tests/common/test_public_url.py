import pytest

from service.common.public_url import PublicUrl
from service.common.settings import Settings, SetupError


@pytest.mark.parametrize(
    ("given", "url", "host", "secure"),
    [
        ("HTTPS://Cards.Example.com:443/Mazzo/", "https://cards.example.com/Mazzo", "cards.example.com", True),
        ("http://localhost:8000/", "http://localhost:8000", "localhost", True),
        ("http://[::1]:80", "http://[::1]", "[::1]", True),
        ("http://192.168.1.5:443", "http://192.168.1.5:443", "192.168.1.5", False),
    ],
)
def test_an_address_is_written_as_a_browser_writes_it(given, url, host, secure):
    read = PublicUrl(given)
    assert (read.url, read.host, read.secure) == (url, host, secure) and url.startswith(read.origin)


@pytest.mark.parametrize(
    "given", ["example.com", "https://a@b.it", "https://b.it/?a", "https://b.it/#/", "https://città.it"]
)
def test_any_other_text_is_refused_at_the_start(given):
    with pytest.raises(SetupError, match="MAZZO_PUBLIC_URL"):
        Settings(public_url=given)
