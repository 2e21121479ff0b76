"""Requests that no client library would send."""

import http.client
import json
import socket


def head(method, path, token=None, headers=None):
    lines = {"Host": "mazzo", **({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
    return "\r\n".join([f"{method} {path} HTTP/1.1", *(f"{n}: {v}" for n, v in lines.items()), "", ""]).encode()


def send_and_close(port, request):
    """Closes the sending half, so that the server sees the end and can still answer. Gives the reply and its JSON."""
    with socket.create_connection(("127.0.0.1", port), 30) as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        reply = http.client.HTTPResponse(connection)
        reply.begin()
        body = reply.read()
    return reply, json.loads(body) if reply.headers.get("Content-Type", "").endswith("json") else None
