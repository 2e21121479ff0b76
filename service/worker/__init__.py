"""The entry point of `mazzo worker`: it runs reactors, from the outbox through RQ and from the commit log."""
