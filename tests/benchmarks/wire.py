"""A small HTTP client on asyncio. It shares the machine with the server, so it must cost little."""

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
