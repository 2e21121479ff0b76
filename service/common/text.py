"""Text as people really save it, and users' text kept as text in spreadsheets and terminals."""

import codecs
import csv
import hmac
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, which it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a spreadsheet's own file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"\x1f\x8b": "compressed with gzip",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_FORMULA = re.compile(r"\s*[=+\-@'＝＋－＠]")


class NotText(ValueError):
    """The message completes "The file is ..."."""


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and else Windows-1252."""
    for start, what in _NOT_TEXT.items():
        if raw.startswith(start):
            raise NotText(what)
    encoding = next((encoding for mark, encoding in _MARKS if raw.startswith(mark)), None)
    if encoding is None and 0 in raw[:200]:
        encoding = "utf-16-be" if raw[:200:2].count(0) > raw[1:200:2].count(0) else "utf-16-le"
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding or raw.startswith(codecs.BOM_UTF8):
            raise NotText("cut short, or not in the encoding that it starts with") from None
        text = raw.decode("cp1252", errors="replace")
    if "\0" in text:
        raise NotText("not text")
    return text.lstrip("\ufeff").rstrip("\x1a")


def plain(text: str) -> str:
    """For comparing what people type: one case, one kind of space, dash and quote, nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)
    return " ".join(text.casefold().split())


_LOOK_ALIKES = str.maketrans("‘’“”–—−‐", "''\"\"----", "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad")


def same_secret(given: str, secret: str) -> bool:
    """In constant time. An empty secret matches nothing."""
    return bool(secret) and hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def write_csv(rows: Iterable[Sequence[object]]) -> str:
    """Text is quoted, and gets an apostrophe where a spreadsheet would run it. Numbers stay numbers."""
    out = io.StringIO()
    cells = ([f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return out.getvalue()


def unescaped(cell: str) -> str:
    """Undoes the apostrophe of `write_csv`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def for_terminal(text: str) -> str:
    """Spells out control codes, and the invisible characters that reorder a line."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each == "\xa0" else ascii(each)[1:-1] for each in text)
