"""Another origin, as a third party's site is."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def site(folder, **files):
    """Serves an empty page, and copies of these files under these names. Gives its address."""
    folder.mkdir()
    (folder / "index.html").write_text("<!doctype html><title>A site</title>A site")
    for name, source in files.items():
        shutil.copy(source, folder / f"{name}{source.suffix}")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
