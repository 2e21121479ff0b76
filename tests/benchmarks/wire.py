"""Small HTTP and WebSocket clients on asyncio. They share the machine with the server, so they must cost little."""

import asyncio

import orjson


class Connection(asyncio.Protocol):
    """Takes one request at a time, or follows one stream."""

    def __init__(self):
        self.buffer, self.reply, self.on_update = b"", None, None

    @classmethod
    async def open(cls, port):
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self.reply and not self.reply.done():
            self.reply.set_exception(ConnectionError("the server closed the connection"))

    def data_received(self, data):
        self.buffer += data
        if self.on_update:
            *messages, self.buffer = self.buffer.split(b"\n\n")
            for message in messages:
                if update := message.partition(b"\ndata: ")[2]:
                    self.on_update(orjson.loads(update))
            return
        head, ended, body = self.buffer.partition(b"\r\n\r\n")
        if ended and len(body) >= int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0]):
            self.buffer = b""
            if head[9:10] == b"2":
                self.reply.set_result(body)
            else:
                self.reply.set_exception(RuntimeError(body))

    def send(self, method, path, token, body=None, key=None):
        """A future of the reply's body."""
        content = b"" if body is None else orjson.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: mazzo\r\nAuthorization: Bearer {token}\r\n"
        head += "Origin: http://mazzo\r\n"  # as a browser does
        head += f"Idempotency-Key: {key}\r\n" if key else ""
        head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n" if content else ""
        self.transport.write(head.encode() + b"\r\n" + content)
        self.reply = None if self.on_update else asyncio.get_running_loop().create_future()
        return self.reply

    async def call(self, *request):
        return orjson.loads(await self.send(*request))

    def follow(self, path, token, on_update):
        self.on_update = on_update
        self.send("GET", path, token)

    def close(self):
        self.transport.close()


class Socket(asyncio.Protocol):
    """A WebSocket that takes only what Mazzo sends, which is never split into parts."""

    HANDSHAKE = (
        b"GET /v1/socket HTTP/1.1\r\nHost: mazzo\r\nOrigin: http://mazzo\r\nConnection: Upgrade\r\n"
        b"Upgrade: websocket\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )

    def __init__(self):
        self.buffer, self.upgraded, self.on_update = b"", False, None
        self.answer = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, port, **hello):
        _, socket = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        await socket.answer
        await socket.ask(type="hello", **hello)
        return socket

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.HANDSHAKE)

    def connection_lost(self, error):
        if not self.answer.done():
            self.answer.set_exception(ConnectionError("the server closed the socket"))

    def data_received(self, data):
        self.buffer += data
        if not self.upgraded and self.buffer.endswith(b"\r\n\r\n"):
            self.buffer, self.upgraded = b"", True
            self.answer.set_result(None)
        while self.upgraded and len(self.buffer) >= 2:
            start = {126: 4, 127: 10}.get(self.buffer[1], 2)
            end = start + (int.from_bytes(self.buffer[2:start]) if start > 2 else self.buffer[1])
            if len(self.buffer) < end:
                return
            kind, payload, self.buffer = self.buffer[0], self.buffer[start:end], self.buffer[end:]
            if kind == 0x89:
                self._write(0x8A, payload)  # a pong for a ping
            elif kind == 0x81:
                self._hear(orjson.loads(payload))

    def ask(self, **message):
        """A future of the answer."""
        self._write(0x81, orjson.dumps({"id": 1, **message}))
        self.answer = asyncio.get_running_loop().create_future()
        return self.answer

    def close(self):
        self.transport.close()

    def _hear(self, message):
        if message.get("status") == 200:
            self.answer.set_result(None)
        elif "status" in message:
            self.answer.set_exception(RuntimeError(message))
        elif message["type"] == "update":
            self.on_update(message["body"])

    def _write(self, kind, payload):
        """The mask is all zeros, which the server must still apply."""
        length = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xfe" + len(payload).to_bytes(2)
        self.transport.write(bytes([kind]) + length + bytes(4) + payload)
