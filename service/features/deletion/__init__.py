"""Deleting an account, which touches every other feature."""
