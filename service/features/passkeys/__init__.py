"""Passkeys: a way back into an account with nothing typed. py_webauthn checks them."""
