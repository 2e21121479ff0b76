"""A webhook receiver: pip install standardwebhooks, then python receiver.py PORT SECRET"""

import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from standardwebhooks import Webhook

PORT, SECRET = sys.argv[1:3]
seen: set[str] = set()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(min(int(self.headers.get("Content-Length", 0)), 65536))
        try:
            notice = Webhook(SECRET).verify(body, dict(self.headers))
        except Exception:
            self.send_error(401)
            return
        if self.headers["webhook-id"] not in seen:  # a message can come more than once
            seen.add(self.headers["webhook-id"])
            print(notice["type"], notice["data"], flush=True)
        self.send_response(204)
        self.end_headers()


HTTPServer(("127.0.0.1", int(PORT)), Receiver).serve_forever()
