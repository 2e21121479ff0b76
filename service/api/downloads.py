"""Replies that a browser saves as a file."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Response

from service.common import workbooks

NDJSON = "application/x-ndjson"


def json_file(name: str, chunks: Iterator[bytes]) -> Response:
    return Response(chunks, headers=_saved_as(f"{name}.json"), content_type="application/json")


def ndjson_file(name: str, chunks: Iterator[bytes]) -> Response:
    return Response(chunks, headers=_saved_as(f"{name}.ndjson"), content_type=NDJSON)


def csv_file(name: str, chunks: Iterable[str]) -> Response:
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    body = (chunk.encode() for chunk in chain("\ufeff", chunks))
    return Response(body, headers=_saved_as(f"{name}.csv"), content_type="text/csv; charset=utf-8")


def workbook_file(name: str, content: bytes) -> Response:
    return Response(content, headers=_saved_as(f"{name}.xlsx"), content_type=workbooks.MEDIA_TYPE)


def zip_file(name: str, files: Iterable[tuple[str, Iterable[bytes]]]) -> Response:
    """It is sent as it is made. A zip's index comes last, so no program opens one that a failure has cut short."""

    def chunks() -> Iterator[bytes]:
        archive = ZipFile(written := _Written(), "w", ZIP_DEFLATED)
        for file, content in files:
            with archive.open(file, "w") as member:
                for chunk in content:
                    member.write(chunk)
                    yield from written.take()
        archive.close()
        yield from written.take()

    return Response(chunks(), headers=_saved_as(f"{name}.zip"), content_type="application/zip")


class _Written(io.RawIOBase):
    """A file that cannot seek, so that `ZipFile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self.chunks: list[bytes] = []

    def write(self, data: Any) -> int:
        self.chunks.append(bytes(data))
        return len(data)

    def take(self) -> list[bytes]:
        taken, self.chunks = b"".join(self.chunks), []
        return [taken] if taken else []


def _saved_as(file: str) -> dict[str, str]:
    """`file` is made of ids, never of users' text."""
    return {"Content-Disposition": f'attachment; filename="mazzo-{file}"'}
