"""A passkey in software, with the browser's part, for tests that need no browser."""

import json
import secrets
from hashlib import sha256
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from webauthn.helpers import bytes_to_base64url, encode_cbor

PASSKEYS = "/v1/players/me/passkeys"
PRESENT, VERIFIED, WITH_KEY = 0x01, 0x04, 0x40


class Passkey:
    """Everything about it comes from `seed`, apart from its `user`, which it learns when it is made."""

    def __init__(self, service, seed=None, user=None):
        seed = sha256((seed or secrets.token_hex()).encode()).digest()
        self.service, self.key, self.id = service, Ed25519PrivateKey.from_private_bytes(seed), sha256(seed).digest()
        self.origin = service.client().get("/.well-known/oauth-authorization-server")["issuer"]
        self.flags, self.count, self.user = PRESENT | VERIFIED, 0, user and bytes_to_base64url(user.encode())

    def made_for(self, player):
        options = player.post("/v1/players/me/passkey-options")["options"]
        self.user = options["user"]["id"]
        public = encode_cbor({1: 1, 3: -8, -1: 6, -2: self.key.public_key().public_bytes_raw()})
        data = self._data(WITH_KEY) + bytes(16) + len(self.id).to_bytes(2) + self.id + public
        attestation = encode_cbor({"fmt": "none", "attStmt": {}, "authData": data})
        return self._credential(clientDataJSON=self._client_data("create", options), attestationObject=attestation)

    def add_to(self, player, **more):
        self.listed = player.post(PASSKEYS, {"credential": self.made_for(player), **more})
        return self

    def signed(self, options=None):
        """The body of a sign-in."""
        client_data = self._client_data("get", options or self.service.client().post("/v1/session-options")["options"])
        signature = self.key.sign((data := self._data()) + sha256(client_data).digest())
        credential = self._credential(clientDataJSON=client_data, authenticatorData=data, signature=signature)
        credential["response"]["userHandle"] = self.user
        return {"passkey": credential}

    def signs_in(self):
        """Gives a client with the new token, or None."""
        reply = self.service.client().send("POST", "/v1/sessions", self.signed())
        assert reply.status_code in (201, 401)
        return self.service.client(reply.json()["token"], reply.json()["id"]) if reply.ok else None

    def _data(self, more_flags=0):
        return (
            sha256(urlsplit(self.origin).hostname.encode()).digest()
            + bytes([self.flags | more_flags])
            + self.count.to_bytes(4)
        )

    def _client_data(self, act, options):
        return json.dumps(
            {"type": f"webauthn.{act}", "challenge": options["challenge"], "origin": self.origin}
        ).encode()

    def _credential(self, **response):
        id, encoded = bytes_to_base64url(self.id), {name: bytes_to_base64url(each) for name, each in response.items()}
        return {"id": id, "rawId": id, "type": "public-key", "response": encoded}
