"""Audits of what the store holds."""
