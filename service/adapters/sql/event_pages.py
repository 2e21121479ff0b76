"""A page of events as the archive holds it. Hashes are half of an event's size, so they are made again on reading.

Packed, in MessagePack: the hash before the page, its last hash, its salts, and compressed lines of JSON, each with
what is left of an event without its salt, version and hash.
"""

import re
import zlib
from hashlib import sha256

import msgspec

from service.adapters.sql.compression import compress, decompress

_EVENT = re.compile(rb'(.*),"salt":"([0-9a-f]{32})"(,"type":"\w+"),"version":[0-9]+,"hash":"[0-9a-f]{64}"\}')
_SALT_BYTES = 16


class BrokenChain(Exception):
    pass


def hash_of(event: bytes) -> str:
    return event[-66:-2].decode()


def pack(previous: str, events: list[bytes]) -> bytes:
    """Packs a page. An event of an unexpected shape is left out, so that the page fails its check when read back."""
    parts = [match for event in events if (match := _EVENT.fullmatch(event))]
    salts, lines = "".join(each[2].decode() for each in parts), b"\n".join(each[1] + each[3] for each in parts)
    return msgspec.msgpack.encode((*map(bytes.fromhex, (previous, hash_of(events[-1]), salts)), compress(lines)))


def unpack(packed: bytes, first_version: int) -> list[bytes]:
    try:
        previous, last, salts, compressed = msgspec.msgpack.decode(packed, type=tuple[bytes, bytes, bytes, bytes])
        lines = decompress(compressed).split(b"\n")
    except (zlib.error, msgspec.DecodeError):
        raise BrokenChain from None
    hash, events = previous.hex().encode(), []
    for place, line in enumerate(lines):
        start, _, type = line.rpartition(b',"type":')
        salt = salts[place * _SALT_BYTES : (place + 1) * _SALT_BYTES].hex().encode()
        body = b'%s,"salt":"%s","type":%s,"version":%d' % (start, salt, type, first_version + place)
        hash = sha256(b"%s%s}" % (hash, body)).hexdigest().encode()
        events.append(b'%s,"hash":"%s"}' % (body, hash))
    if hash != last.hex().encode():
        raise BrokenChain
    return events
