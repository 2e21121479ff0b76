"""Text as people really save it, and users' text kept as text in spreadsheets and terminals."""

import codecs
import csv
import hmac
import io
import re
import unicodedata
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import inf

import webencodings
from charset_normalizer import from_bytes

from domain.phrases import Phrase

_FORMULA = re.compile(r"\s*[=+\-@'＝＋－＠]")
_NOT_CHARSETS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "charmap")


class NotText(ValueError):
    """`why` completes "The file is ..."."""

    def __init__(self, why: Phrase) -> None:
        self.why = why


def decode(raw: bytes, charset: str = "") -> str:
    """Reads the bytes in the declared charset, or else as Unicode or Windows-1252."""
    codec = _codec(charset) if charset else "utf-8"
    try:
        text = _decode_by_guessing(raw) if _is_mislabelled(raw, codec) else raw.decode(codec)
        text.encode()  # UTF-7 can hold half of a surrogate pair
    except UnicodeError:
        raise NotText(Phrase("not_in_its_charset", charset=charset[:40])) from None
    if "\0" in text:
        raise NotText(Phrase("holds_nul"))
    return text.lstrip("\ufeff").rstrip("\x1a")


def _codec(charset: str) -> str:
    """Browsers' names come first, so that Latin-1 means Windows-1252. Python knows those of DOS and others."""
    if (known := webencodings.lookup(charset)) and known.name != "replacement":
        return str(known.codec_info.name)
    with suppress(LookupError, ValueError):
        "".encode(charset)  # refuses a codec that is not for text, such as zlib
        if (name := codecs.lookup(charset).name) not in _NOT_CHARSETS:
            return name
    raise NotText(Phrase("unknown_charset", charset=charset[:40]))


def _is_mislabelled(raw: bytes, codec: str) -> bool:
    """Whether the declared charset may be only a program's default, which says nothing about this file."""
    if codec.startswith(("utf-8", "utf-16", "utf-32")) or raw.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)):
        return True
    # Text with one byte for each letter is almost never valid UTF-8 as well. Short Chinese or Japanese text can be.
    one_byte_each = len(bytes(range(256)).decode(codec, "replace")) == 256
    return codec == "cp1252" or (one_byte_each and not raw.isascii() and raw.decode(errors="ignore").encode() == raw)


def _decode_by_guessing(raw: bytes) -> str:
    """Guesses among a few encodings. With more to choose from, charset_normalizer garbles short files."""
    # Any even number of bytes can pass for Chinese in UTF-16, but real text in it has many zeros.
    unmarked = (
        ["utf_16_le", "utf_16_be"]
        if raw.count(0) * 20 > len(raw)
        else ["utf_8"] + ["cp1252"] * (not raw.startswith(BOM_UTF8))
    )
    readings = from_bytes(raw, threshold=inf, cp_isolation=["utf_16", "utf_32", *unmarked], preemptive_behaviour=False)
    # The library ranks readings by how ordinary they look, and names often look odd. Valid UTF-8 is no accident.
    best = max(readings, key=lambda each: ("utf_8" in each.could_be_from_charset, "\n" in str(each)), default=None)
    if best is None:
        raise NotText(Phrase("unknown_encoding"))
    return str(best)


def plain(text: str) -> str:
    """For comparing what people type: one case, one kind of space, dash and quote, nothing invisible."""
    text = unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)
    return " ".join(text.casefold().split())


def as_typed(name: str) -> str:
    """Without case or accents, so that "nicolo" finds Nicolò."""
    return "".join(each for each in unicodedata.normalize("NFD", plain(name)) if not unicodedata.combining(each))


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
