"""Replies that a browser saves as a file."""

from collections.abc import Iterable, Iterator
from itertools import chain

from flask import Response
from marshmallow import fields, validate

from service.common.fields import Query, about


class FormatQuery(Query):
    format = fields.String(validate=validate.OneOf(["json", "csv"]), metadata=about("Or send Accept: text/csv."))


def json_file(name: str, chunks: Iterator[bytes]) -> Response:
    return Response(chunks, headers=_saved_as(f"{name}.json"), content_type="application/json")


def csv_file(name: str, chunks: Iterable[str]) -> Response:
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    body = (chunk.encode() for chunk in chain("\ufeff", chunks))
    return Response(body, headers=_saved_as(f"{name}.csv"), content_type="text/csv; charset=utf-8")


def _saved_as(file: str) -> dict[str, str]:
    """`file` is made of ids, never of users' text."""
    return {"Content-Disposition": f'attachment; filename="mazzo-{file}"'}
