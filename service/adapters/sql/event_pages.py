"""A page of events as the archive holds it. Hashes are half of an event's size, so they are made again on reading.

Packed: with zlib, lines that hold the hash before the page, its last hash, and each event's JSON without its hash.
"""

import zlib
from hashlib import sha256

_HASH_MEMBER = len(b',"hash":""}') + 64


class BrokenChain(Exception):
    pass


def hash_of(event: bytes) -> bytes:
    return event[-66:-2]


def pack(previous: bytes, events: list[bytes]) -> bytes:
    return zlib.compress(b"\n".join([previous, hash_of(events[-1]), *(each[:-_HASH_MEMBER] for each in events)]), 9)


def unpack(packed: bytes) -> list[bytes]:
    try:
        hash, last, *bodies = zlib.decompress(packed).split(b"\n")
    except (zlib.error, ValueError):
        raise BrokenChain from None
    events = []
    for body in bodies:
        hash = sha256(b"%s%s}" % (hash, body)).hexdigest().encode()
        events.append(b'%s,"hash":"%s"}' % (body, hash))
    if hash != last:
        raise BrokenChain
    return events
