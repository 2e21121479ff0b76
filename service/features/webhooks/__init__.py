"""Webhooks: what they say, where they may go, and sending them."""
