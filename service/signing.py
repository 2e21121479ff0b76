"""Ed25519 signatures on exports and receipts."""

from typing import Literal, TypeAlias

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain.units import Json

Purpose: TypeAlias = Literal["export", "receipt", "book"]


def signed_text(purpose: Purpose, subject: str, version: int, head: str) -> bytes:
    return f"mazzo-{purpose}:1:{subject}:{version}:{head}".encode()


def public_key(private_key: bytes) -> str:
    return Ed25519PrivateKey.from_private_bytes(private_key).public_key().public_bytes_raw().hex()


def sign(private_key: bytes, purpose: Purpose, subject: str, version: int, head: str) -> Json:
    value = Ed25519PrivateKey.from_private_bytes(private_key).sign(signed_text(purpose, subject, version, head))
    return {"key": public_key(private_key), "value": value.hex()}
