"""WebSocket frames on a client's TCP connection. One greenlet reads it, and another writes to it."""

import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import SEND_EOF, Protocol, Side, State

from service.api.call import MAX_BODY
from service.api.sse import SEND_BUFFER, SLOW_READER_SECONDS
from service.eventsourcing.watching import Waker

TOKEN_ENDED, TIMED_OUT = 4401, 4408  # close codes, after HTTP's statuses
UNANSWERED_PINGS = 2  # one is sent after each SLOW_READER_SECONDS in which nothing arrives
PAUSE_SECONDS = 0.01  # after each frame that no rate limit holds back, so that a flood slows only its own socket
LINGER_SECONDS = 1
READ_BYTES = 4096  # few, because all the frames of one read are parsed at once


class Connection:
    """It calls `wake_writer` when it has frames of its own to send, such as a pong."""

    def __init__(self, client: socket.socket, wake_writer: Waker) -> None:
        self.client = client
        self.wake_writer = wake_writer
        self.open = True
        self._protocol = Protocol(Side.SERVER, max_size=MAX_BODY)
        self._fragments: list[bytes | bytearray | memoryview] = []
        client.settimeout(SLOW_READER_SECONDS)
        client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def messages(self) -> Iterator[bytes]:
        """Yields the client's text messages, until either side closes."""
        while self.open and (data := self._receive()):
            self._protocol.receive_data(data)
            self.open &= self._protocol.state is State.OPEN  # not after a close frame or a broken one
            for frame in self._protocol.events_received():
                assert isinstance(frame, Frame)
                if (message := self._completed_by(frame)) is not None:
                    yield message
                elif self.open:
                    self.wake_writer()
                    time.sleep(PAUSE_SECONDS)
        self.close(CloseCode.ABNORMAL_CLOSURE)

    def send(self, messages: Iterable[bytes]) -> None:
        """Sends them in one write. A client whose socket stays full is dropped."""
        frames = self._protocol.data_to_send()
        if self.open:
            for message in messages:
                frames.append(Frame(Opcode.TEXT, message).serialize(mask=False))
        if frames:
            try:
                # Nearly every write fits at once, and gevent's `sendall` costs half as much again as its `send`.
                if (sent := self.client.send(data := b"".join(frames))) < len(data):
                    self.client.sendall(data[sent:])
                if frames[-1] == SEND_EOF:
                    self.client.shutdown(socket.SHUT_WR)
            except OSError:
                self.close(CloseCode.ABNORMAL_CLOSURE)
                with suppress(OSError):
                    self.client.shutdown(socket.SHUT_RDWR)  # which ends the reader's wait

    def close(self, code: int, reason: str = "") -> None:
        if self.open:
            self.open = False
            self._protocol.fail(code, reason)
        self.wake_writer()

    def linger(self) -> None:
        """Closing with unread data would reset the connection, and the client might never read the close code."""
        until = time.monotonic() + LINGER_SECONDS
        with suppress(OSError):
            self.client.settimeout(LINGER_SECONDS)
            while time.monotonic() < until and self.client.recv(SEND_BUFFER):
                time.sleep(PAUSE_SECONDS)

    def _receive(self) -> bytes:
        """Returns no bytes if the client has gone."""
        for pings in range(UNANSWERED_PINGS + 1):
            if pings and self.open:
                self._protocol.send_ping(b"")
                self.wake_writer()
            try:
                return self.client.recv(READ_BYTES)
            except TimeoutError:
                if not self.open:
                    break
            except OSError:
                return b""
        self.close(TIMED_OUT, "No ping was answered.")
        return b""

    def _completed_by(self, frame: Frame) -> bytes | None:
        if frame.opcode is Opcode.BINARY:
            self.close(CloseCode.UNSUPPORTED_DATA, "Send JSON in text frames.")
        if frame.opcode is not Opcode.TEXT and frame.opcode is not Opcode.CONT:
            return None
        if frame.data:
            self._fragments.append(frame.data)
        if not frame.fin:
            return None
        message, self._fragments = b"".join(self._fragments), []
        try:
            message.decode()
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
            return None
        return message
