"""The checks that need no rules: the hash chain, signatures and receipts."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from domain.units import Json
from service.common.signing import is_signed
from service.eventsourcing.chain import GENESIS, link
from service.eventsourcing.report import Unsound

_SALT = re.compile(r"[0-9a-f]{32}")


def check_chain(events: Sequence[Json]) -> str:
    previous = GENESIS
    for version, event in enumerate(events, 1):
        if type(event.get("version")) is not int or event["version"] != version:
            raise Unsound(version, "Versions must count from 1 with no gaps.", str(version), str(event.get("version")))
        if not _SALT.fullmatch(str(event.get("salt"))):
            raise Unsound(version, "The event's salt is not 32 hex digits.")
        previous = link(previous, event)
        if event.get("hash") != previous:
            raise Unsound(version, "The event was changed after it was hashed.", previous, str(event.get("hash")))
    return f"{len(events)} events, each hashed over the one before."


def check_signature(export: Json, purpose: str, subject: str, keys: Collection[str]) -> str:
    events = export["events"]
    return _signer(export.get("signature"), keys, "export", purpose, subject, len(events), events[-1].get("hash"))


def check_receipt(receipt: Json, subject: str, export: Json, keys: Collection[str]) -> str:
    version, head, events = receipt["version"], receipt["head"], export["events"]
    signed = _signer(receipt["signature"], keys, "receipt", "receipt", subject, version, head)
    if version > len(events):
        if events[-1].get("type") == "table_finished":
            raise Unsound(len(events), f"The table ends here, yet the server signed a receipt for version {version}.")
        raise Unsound(None, f"The export stops before the receipt's version {version}. Check a later export.")
    if (found := events[version - 1].get("hash")) != head:
        raise Unsound(version, "The history up to here is not the one in the receipt.", head, str(found))
    return f"Nothing up to version {version} was rewritten. {signed}"


def _signer(
    signature: Any, keys: Collection[str], what: str, purpose: str, subject: str, version: int, head: Any
) -> str:
    if not is_signed(signature, purpose, subject, version, str(head)):
        raise Unsound(None, f"The {what}'s signature does not match its contents.")
    if keys and signature["key"] not in keys:
        raise Unsound(None, f"The {what} was signed with another key.", " or ".join(keys), signature["key"])
    return f"Signed by {signature['key']}."
