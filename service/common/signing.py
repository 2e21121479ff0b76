"""Ed25519 signatures, over the texts that docs/fairness.md defines."""

from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from domain.units import Json


def signed_text(purpose: str, *parts: str | int) -> bytes:
    return ":".join((f"mazzo-{purpose}:1", *map(str, parts))).encode()


def is_signed(signature: Any, purpose: str, *parts: str | int) -> bool:
    """Whether `signature`, which may be anything at all, is good for the key that it names."""
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(signature["key"]))
        key.verify(bytes.fromhex(signature["value"]), signed_text(purpose, *parts))
    except (InvalidSignature, KeyError, TypeError, ValueError):
        return False
    return True


def public_key(private_key: bytes) -> str:
    return Ed25519PrivateKey.from_private_bytes(private_key).public_key().public_bytes_raw().hex()


def sign(private_key: bytes, purpose: str, *parts: str | int) -> Json:
    value = Ed25519PrivateKey.from_private_bytes(private_key).sign(signed_text(purpose, *parts))
    return {"key": public_key(private_key), "value": value.hex()}
