"""Replies that a browser saves as a file. Most are sent as they are made.

If one fails half way, the connection is dropped before HTTP's last chunk, and the file itself shows that it is not
whole: JSON does not parse, a zip lacks its index, and a file of lines ends with one that says so.
"""

import io
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Response
from werkzeug.wsgi import FileWrapper

from service.api.call import Call
from service.api.problems import answer_error
from service.common import workbooks

NDJSON = "application/x-ndjson"
CUT_SHORT = b"INCOMPLETE: the server failed before the last row. Download this file again.\r\n"


def json_file(call: Call, name: str, chunks: Iterator[bytes]) -> Response:
    return _streamed(call, f"{name}.json", "application/json", chunks)


def ndjson_file(call: Call, name: str, chunks: Iterator[bytes]) -> Response:
    return _streamed(call, f"{name}.ndjson", NDJSON, chunks, lambda problem: b"\n" + problem + b"\n")


def csv_file(call: Call, name: str, chunks: Iterator[str]) -> Response:
    """Streams a CSV file. Each chunk must hold whole rows."""
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    body = ((mark + chunk).encode() for mark, chunk in zip(chain("\ufeff", repeat("")), chunks, strict=False))
    return _streamed(call, f"{name}.csv", "text/csv; charset=utf-8", body, lambda _: CUT_SHORT)


def workbook_file(call: Call, name: str, write: Callable[..., None], *arguments: Any) -> Response:
    """`write` runs in another process, and is given the arguments and then a path. No process holds the whole file."""
    with TemporaryDirectory(prefix="mazzo-workbook-") as folder:
        call.in_another_process(write, *arguments, path := Path(folder, "workbook.xlsx"))
        headers = {**_saved_as(f"{name}.xlsx"), "Content-Length": str(path.stat().st_size)}
        body = FileWrapper(path.open("rb"), 2**16)
    return Response(body, headers=headers, content_type=workbooks.MEDIA_TYPE)


def zip_file(call: Call, name: str, files: Iterable[tuple[str, Iterable[bytes]]]) -> Response:
    def chunks() -> Iterator[bytes]:
        archive = ZipFile(written := _UnseekableFile(), "w", ZIP_DEFLATED)
        for file, content in files:
            with archive.open(file, "w") as member:
                for chunk in content:
                    member.write(chunk)
                    yield written.take()
        archive.close()
        yield written.take()

    return _streamed(call, f"{name}.zip", "application/zip", chunks())


def _streamed(
    call: Call,
    file: str,
    media_type: str,
    chunks: Iterator[bytes],
    error_trailer: Callable[[bytes], bytes] = lambda _: b"",
) -> Response:
    """Streams the chunks as a download.

    If a chunk fails, `error_trailer` is given the problem as JSON, and returns the bytes that end the file. The first
    chunk is made before the reply starts, so that an early failure gets an error status.
    """

    def next_chunk() -> bytes | None:
        with call.fair_queue():
            return next(chunks, None)

    def body(chunk: bytes | None) -> Iterator[bytes]:
        while chunk is not None:
            yield chunk
            time.sleep(0)  # lets the sender's other requests run
            try:
                chunk = next_chunk()
            except Exception as error:
                yield error_trailer(answer_error(error, call.language).get_data())
                raise

    return Response(filter(None, body(next_chunk())), headers=_saved_as(file), content_type=media_type)


class _UnseekableFile(io.RawIOBase):
    """A file that cannot seek, so that `ZipFile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self.chunks: list[bytes] = []

    def write(self, data: Any) -> int:
        self.chunks.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        taken, self.chunks = b"".join(self.chunks), []
        return taken


def _saved_as(file: str) -> dict[str, str]:
    """`file` is the download's name. It is made of ids, never of users' text."""
    return {"Content-Disposition": f'attachment; filename="mazzo-{file}"'}
