"""A player's account: its tokens and codes, and its deletion.

A token or code is known here only by its SHA-256. Names are documents, so that they can be erased.
"""
