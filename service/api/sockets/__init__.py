"""The WebSocket transport. docs/socket.md describes it for users."""
