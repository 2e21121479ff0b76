"""The rules, with no I/O, clock, ambient randomness or third-party import."""
