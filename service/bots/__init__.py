"""House bots. They see only what their seat sees."""
