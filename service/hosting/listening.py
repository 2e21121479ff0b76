"""Opens the port, before anything else starts, so that a port in use gives one clear error."""

import errno
import os
import socket
import time

from service.common.settings import SetupError

WAIT_SECONDS = 1.0  # a server that was just killed may still be on its way out


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    until = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=4096)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
                raise SetupError(f"Cannot listen on {host} port {port}: {reason}.") from None
            if time.monotonic() > until:
                raise SetupError(f"Port {port} is in use. Stop what is using it, or pass --port.") from None
            time.sleep(0.05)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
