"""Text as people really save it, and users' text kept as text in spreadsheets and terminals."""

import csv
import hmac
import io
import re
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from math import inf

import webencodings
from charset_normalizer import from_bytes

_FORMULA = re.compile(r"\s*[=+\-@'＝＋－＠]")


class NotText(ValueError):
    """The message completes "The file is ..."."""


def decode(raw: bytes, charset: str = "") -> str:
    """It may be in Unicode or in one other encoding: the declared one, or else Windows-1252.

    Left to choose among more, the library garbles short files.
    """
    declared = webencodings.lookup(charset)  # as browsers do, so that Latin-1 means Windows-1252
    other = declared.codec_info.name if declared and not declared.name.startswith("utf") else "cp1252"
    # Any even number of bytes can pass for Chinese in UTF-16, but real text in it has many zeros.
    unmarked = (
        ["utf_16_le", "utf_16_be"]
        if raw.count(0) * 20 > len(raw)
        else ["utf_8"] + [other] * (not raw.startswith(BOM_UTF8))
    )
    readings = from_bytes(raw, threshold=inf, cp_isolation=["utf_16", "utf_32", *unmarked], preemptive_behaviour=False)
    # The library ranks readings by how ordinary they look, and names often look odd. Valid UTF-8 is no accident.
    best = max(readings, key=lambda each: ("utf_8" in each.could_be_from_charset, "\n" in str(each)), default=None)
    if best is None:
        raise NotText("not text, or not in an encoding that can be read. Save it as UTF-8")
    if "\0" in str(best):
        raise NotText("not plain text, since it holds a NUL character. Save it as UTF-8, without that")
    return str(best).lstrip("\ufeff").rstrip("\x1a")


def plain(text: str) -> str:
    """For comparing what people type: one case, one kind of space, dash and quote, nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)
    return " ".join(text.casefold().split())


INVISIBLE = str.maketrans("", "", "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad")
_LOOK_ALIKES = {**str.maketrans("‘’“”–—−‐", "''\"\"----"), **INVISIBLE}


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
