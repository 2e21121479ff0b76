"""Canonical JSON, hashes and signatures, as docs/fairness.md defines them."""

import json
from hashlib import sha256
from typing import Any, TypeAlias

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

Json: TypeAlias = dict[str, Any]

canonical = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def without_nulls(members: Json) -> Json:
    return {name: value for name, value in members.items() if value is not None}


def command_text(stream: str, version: int, head: str, statement: Json) -> str:
    return f"mazzo-command:1:{stream}:{version}:{head}:{canonical(statement)}"


def is_signed(text: str, key: str, signature: str) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(signature), text.encode())
    except (InvalidSignature, TypeError, ValueError):
        return False
    return True


class DeviceKey:
    def __init__(self, private: bytes, made: float) -> None:
        self.made = made  # in seconds, by this device's clock
        self._private = Ed25519PrivateKey.from_private_bytes(private)
        self.public = self._private.public_key().public_bytes_raw().hex()

    def sign(self, stream: str, version: int, head: str, statement: Json) -> str:
        """Returns the text of a `Mazzo-Signature`."""
        # The server refuses half a surrogate pair, and says why.
        text = command_text(stream, version, head, statement).encode(errors="replace")
        return f"{self.public}.{version}.{self._private.sign(text).hex()}"
