"""A port on loopback that stands for a managed service's name."""

import socket
import threading
from contextlib import suppress


class Forwarder:
    """New connections go to the port `target`. Open ones stay where they are, until `cut`.

    `watch` is given the bytes that go either way, before they are passed on.
    """

    def __init__(self, target, watch=lambda _: None):
        self.target, self.watch, self.sockets = target, watch, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _close(self.listener)
        self.cut()

    def cut(self):
        while self.sockets:
            _close(self.sockets.pop())

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.target))
                self.sockets += ends
                for source, sink in (ends, ends[::-1]):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=_copy, args=[source, sink, self.watch], daemon=True).start()


def _copy(source, sink, watch):
    with suppress(OSError):
        while data := source.recv(65536):
            watch(data)
            sink.sendall(data)
    _close(sink)


def _close(end):
    with suppress(OSError), end:
        end.shutdown(socket.SHUT_RDWR)
