"""Reads an export or a receipt, however it was saved."""

import gzip
import io
import json
import sys
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import orjson

from domain.units import Json
from service.audit.auditor import AggregateTypes, type_of
from service.common.text import NotText, decode

LARGEST_FILE = 256 * 1024 * 1024


class Unreadable(Exception):
    """The message names the cause."""


def read_export(path: Path, types: AggregateTypes) -> Json:
    export = _read_object(path)
    kind, newest = type_of(export, types), max(each.newest_format() for each in types)
    if type(export.get("format")) is int and export["format"] > newest and "events" in export:
        raise Unreadable(f"It has format {export['format']}, and this Mazzo knows only {newest}. Upgrade Mazzo.")
    if not isinstance(export.get("events"), list) or kind is None or not isinstance(export[kind.name], str):
        if isinstance(export.get("detail"), str):
            raise Unreadable(f"It is the server's refusal, not an export: {export['detail'][:200]}")
        hint = " Pass a receipt with --receipt." if "head" in export else ""
        subjects = " or ".join(f"a {each.name}" for each in types)
        raise Unreadable(f"It is JSON, but not a Mazzo export: it needs events, and {subjects}.{hint}")
    if type(export.get("format")) is not int or export["format"] < 1:
        raise Unreadable("It has no format number, so it is not a Mazzo export.")
    if not export["events"] or not all(isinstance(event, dict) for event in export["events"]):
        raise Unreadable("Its events are not a list of one or more objects.")
    if unknown := kind.audit_rules().unknown_part(export):
        raise Unreadable(f"{unknown} Upgrade Mazzo.")
    return export


def read_receipt(path: Path) -> Json:
    receipt = _read_object(path)
    shape = {"table": str, "version": int, "head": str, "signature": dict}
    if not all(type(receipt.get(name)) is kind for name, kind in shape.items()) or receipt["version"] < 1:
        raise Unreadable("It is not a receipt, which has a table, a version, a head and a signature.")
    return receipt


def _read_object(path: Path) -> Json:
    try:
        text = decode(_unpacked(path))
        parsed = json.loads(text, object_pairs_hook=_without_duplicates)
        orjson.dumps(parsed)  # refuses what cannot be hashed
    except OSError as error:
        raise Unreadable(f"It cannot be read: {error.strerror}.") from None
    except NotText as error:
        raise Unreadable(f"It is {error}.") from None
    except json.JSONDecodeError as error:
        raise Unreadable(_why_not_json(error)) from None
    except (RecursionError, ValueError, orjson.JSONEncodeError) as error:
        deep = "ecursion" in str(error)
        raise Unreadable("It is nested too deeply." if deep else "It holds a huge number or broken Unicode.") from None
    if not isinstance(parsed, dict):
        raise Unreadable("It is JSON, but not an object, so it is not from Mazzo.")
    return parsed


def _unpacked(path: Path) -> bytes:
    too_large = Unreadable(f"It is over {LARGEST_FILE // 2**20} MiB, which is the most that is read.")
    if str(path) != "-" and path.stat().st_size > LARGEST_FILE:
        raise too_large
    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
        raw = file.read(LARGEST_FILE + 1)
    if raw.startswith(b"\x1f\x8b"):
        try:
            raw = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(LARGEST_FILE + 1)
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise Unreadable("Its gzip data is cut short or damaged. Download it again.") from None
    if len(raw) > LARGEST_FILE:
        raise too_large
    return raw


def _without_duplicates(pairs: list[tuple[str, Any]]) -> Json:
    members = dict(pairs)
    if len(members) < len(pairs):
        twice = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise Unreadable(f"It has the duplicate key {twice[:40]!r}, so two programs could read it differently.")
    return members


def _why_not_json(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "It is empty."
    if text[0] not in "{[":
        return "It is not JSON."
    if error.msg.startswith("Unterminated string") or not {"}", "]"} & set(error.doc[error.pos :][-100:]):
        return "It is cut short. Download it again."
    return f"It is not valid JSON: {error.msg.lower()} at line {error.lineno}, column {error.colno}."
