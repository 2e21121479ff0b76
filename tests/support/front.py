"""A proxy on loopback that misbehaves as a test asks."""

from tests.support.forwarder import Forwarder


class Front(Forwarder):
    """It cuts the connection in place of passing on the next bytes that hold `lose`. `seen` keeps all that passed."""

    def __init__(self, server, sockets=True):
        super().__init__(server.settings["port"], self._watch)
        self.url, self.allows_sockets, self.lose, self._seen = f"http://127.0.0.1:{self.port}", sockets, None, []

    @property
    def seen(self):
        return b"".join(self._seen)

    def _watch(self, data):
        if data.startswith(b"GET /v1/socket") and not self.allows_sockets:
            raise ConnectionError
        if self.lose and self.lose in data:
            self.lose = None
            raise ConnectionError
        self._seen.append(data)
