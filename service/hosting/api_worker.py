"""gunicorn's gevent worker, sending a reply's head and its body in one write and not two."""

from typing import Any

from gunicorn.workers.ggevent import GeventWorker


class ApiWorker(GeventWorker):  # type: ignore[misc]
    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        joined = _HeadWithBody(sock)
        try:
            super().handle_request(listener_name, req, joined, addr)
        finally:
            if joined.head:  # a reply with no body
                sock.sendall(joined.head)


class _HeadWithBody:
    def __init__(self, socket: Any) -> None:
        self.socket = socket
        self.head: bytes | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.socket, name)

    def sendall(self, data: bytes) -> None:
        if self.head is None:
            self.head = data
            return
        data, self.head = self.head + data, b""
        if (sent := self.socket.send(data)) < len(data):
            self.socket.sendall(data[sent:])
