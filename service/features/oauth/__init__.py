"""OAuth: a player lets a client in. Authlib speaks the protocol, and the account keeps the grants."""
