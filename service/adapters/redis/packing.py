"""Events as streams hold them. Packing is lossless, and saves nearly a third of their memory.

Packed: the time, 16 bytes of salt, the type, a space, the JSON of `cause` and `data`, and 32 bytes of hash.
The version is the entry's id. An event of any other shape is kept as its JSON, which starts with a brace.
"""

import re
from binascii import hexlify, unhexlify

_SHAPE = re.compile(
    rb'\{"at":"([0-9].{23})",(.*),"salt":"([0-9a-f]{32})","type":"(\w+)","version":([0-9]+),"hash":"([0-9a-f]{64})"\}'
)
_JSON = b'{"at":"%s",%s,"salt":"%s","type":"%s","version":%d,"hash":"%s"}'


def pack(event: bytes, version: int) -> bytes:
    parts = _SHAPE.fullmatch(event)
    if parts is None or int(parts[5]) != version:
        return event
    return b"%s%s%s %s%s" % (parts[1], unhexlify(parts[3]), parts[4], parts[2], unhexlify(parts[6]))


def unpack(stored: bytes, version: int) -> bytes:
    if stored.startswith(b"{"):
        return stored
    type, _, rest = stored[40:-32].partition(b" ")
    return _JSON % (stored[:24], rest, hexlify(stored[24:40]), type, version, hexlify(stored[-32:]))
