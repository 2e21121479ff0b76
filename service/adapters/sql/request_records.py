"""A table's idempotency records in the archive. Digests do not compress, so they are only decoded from base64."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping

import msgspec

from service.adapters.sql.compression import compress, decompress

_DIGEST, _FINGERPRINT = 16, 8  # characters


def pack(records: Mapping[str, str]) -> bytes:
    in_order = sorted(records.items(), key=lambda each: int(each[1].split()[1]))
    digests = "".join(digest + record[:_FINGERPRINT] for digest, record in in_order)
    versions = "\n".join(record[_FINGERPRINT:] for _, record in in_order)
    return msgspec.msgpack.encode((urlsafe_b64decode(digests), compress(versions.encode())))


def unpack(packed: bytes) -> dict[str, str]:
    digests, versions = msgspec.msgpack.decode(packed, type=tuple[bytes, bytes])
    text, size = urlsafe_b64encode(digests).decode(), _DIGEST + _FINGERPRINT
    both = (text[start : start + size] for start in range(0, len(text), size))
    lines = decompress(versions).decode().splitlines()
    return {each[:_DIGEST]: each[_DIGEST:] + line for each, line in zip(both, lines, strict=True)}
