"""What docs/evidence.md asks of a client. It is imported only by a client that has an `evidence` folder."""
