"""Adds, lists and removes passkeys, and signs in with one."""

from typing import Any

import webauthn
from cryptography.exceptions import UnsupportedAlgorithm
from webauthn import helpers
from webauthn.helpers import structs
from webauthn.helpers.exceptions import WebAuthnException

from domain.account import commands as c
from domain.account.decide import InvalidPasskey, NoSuchPlayer, require_may_add_passkey
from domain.account.events import PasskeyUsed
from domain.phrases import Phrase
from domain.rejections import Invalid
from domain.units import Json
from service.common.public_url import PublicUrl
from service.common.times import format_time
from service.eventsourcing.clock import Clock
from service.features.passkeys.challenges import LASTS, Challenges
from service.features.passkeys.saved import SavedPasskeys
from service.features.players.authentication import Authenticator, Sender, hash_of
from service.features.players.commands import AccountCommands, SignedIn, credential, id_from, sent_with

UNNAMED = "Unnamed passkey"  # the request that added it died before it stored its key, so it can only be removed
SIGNING_IN = "signing in"
# py_webauthn lets its parsers' own errors through, for a credential that is not well formed.
_NOT_VALID = (
    WebAuthnException,
    UnsupportedAlgorithm,
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    RecursionError,
)
# A passkey is the only factor, so its device must ask for a PIN, a face or a finger.
_VERIFIED = structs.UserVerificationRequirement.REQUIRED


class Passkeys:
    def __init__(
        self,
        commands: AccountCommands,
        authenticator: Authenticator,
        saved: SavedPasskeys,
        challenges: Challenges,
        public_url: PublicUrl,
        clock: Clock,
    ) -> None:
        self.commands = commands
        self.accounts = commands.accounts
        self.authenticator = authenticator
        self.saved = saved
        self.challenges = challenges
        self.public_url = public_url
        self.clock = clock
        self._expected: dict[str, Any] = {"expected_rp_id": public_url.host, "expected_origin": public_url.origin}
        self._expected["require_user_verification"] = True

    def creation_options(self, sender: Sender) -> Json:
        require_may_add_passkey(self.accounts.active(sender.id), sender.token)  # before a device makes one in vain
        known = (helpers.base64url_to_bytes(each["credential_id"]) for each in self.saved.all(sender.id))
        options = webauthn.generate_registration_options(
            rp_id=self.public_url.host,
            rp_name="Mazzo",
            user_id=sender.id.encode(),
            user_name=self.commands.players.name(sender.id),
            challenge=self.challenges.issue(sender.id),
            timeout=LASTS,
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED, user_verification=_VERIFIED
            ),
            exclude_credentials=[*map(structs.PublicKeyCredentialDescriptor, known)],
        )
        return helpers.options_to_json_dict(options)

    def add(self, sender: Sender, name: str, made: Json) -> Json:
        """A repeat changes nothing."""
        self.accounts.active(sender.id)
        try:
            parsed = helpers.parse_registration_credential_json(made)
            challenge = helpers.parse_client_data_json(parsed.response.client_data_json).challenge
            self.challenges.expiry(challenge, sender.id)
            key = webauthn.verify_registration_response(
                credential=parsed, expected_challenge=challenge, **self._expected
            )
        except _NOT_VALID:
            raise Invalid({"credential": [Phrase("passkey_not_made", url=self.public_url.origin)]}) from None
        id = id_from(credential_id := helpers.bytes_to_base64url(key.credential_id))
        self.accounts.execute(sender.id, c.AddPasskey(sent_with(sender), id))
        shown = {"id": id, "name": name, "created_at": format_time(self.clock.now()), "last_used_at": None}
        kept = {"credential_id": credential_id, "public_key": key.credential_public_key.hex(), "count": key.sign_count}
        return _shown(self.saved.add(sender.id, shown | kept))

    def of(self, player: str) -> list[Json]:
        saved = {each["id"]: each for each in self.saved.all(player)}
        return [_shown(saved.get(id, {"id": id, "name": UNNAMED})) for id in self.accounts.active(player).passkeys]

    def remove(self, player: str, id: str) -> None:
        self.accounts.active(player)
        self.accounts.execute(player, c.RemovePasskey(id))

    def request_options(self) -> Json:
        options = webauthn.generate_authentication_options(
            rp_id=self.public_url.host,
            challenge=self.challenges.issue(SIGNING_IN),
            timeout=LASTS,
            user_verification=_VERIFIED,
        )
        return helpers.options_to_json_dict(options)

    def sign_in(self, signed: Json, device: str, secret: str) -> SignedIn:
        """Gives the passkey's player a token with this secret. Until the challenge expires, a repeat gives the same."""
        try:
            parsed = helpers.parse_authentication_credential_json(signed)
            challenge = helpers.parse_client_data_json(parsed.response.client_data_json).challenge
            expires_at = self.challenges.expiry(challenge, SIGNING_IN)
            player = (parsed.response.user_handle or b"").decode()
        except _NOT_VALID:
            raise InvalidPasskey from None
        account = self.accounts.read(player)
        passkey = account and self.saved.get(player, id_from(helpers.bytes_to_base64url(parsed.raw_id)))
        if not (account and passkey) or self.authenticator.suspended(account.application):
            raise InvalidPasskey
        token, bearer = id_from(secret), credential(player, secret)
        if not account.token(token):
            count = self._verified_count(parsed, challenge, passkey)
            use = PasskeyUsed(passkey["id"], hash_of(challenge.hex()), expires_at)
            try:
                self.accounts.execute(player, c.SignInWithPasskey(use, token, hash_of(bearer)))
            except NoSuchPlayer:
                raise InvalidPasskey from None
            self.saved.replace(player, {**passkey, "count": count, "last_used_at": format_time(self.clock.now())})
        self.commands.name_token(player, token, device)
        return SignedIn(player, bearer, False)

    def _verified_count(self, signed: structs.AuthenticationCredential, challenge: bytes, passkey: Json) -> int:
        try:
            return webauthn.verify_authentication_response(
                credential=signed,
                expected_challenge=challenge,
                credential_public_key=bytes.fromhex(passkey["public_key"]),
                credential_current_sign_count=passkey["count"],
                **self._expected,
            ).new_sign_count
        except _NOT_VALID:
            raise InvalidPasskey from None


def _shown(passkey: Json) -> Json:
    return {name: passkey.get(name) for name in ("id", "name", "created_at", "last_used_at")}
