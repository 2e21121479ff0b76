"""Checks exports, with no store and no network, trusting nothing in them."""
