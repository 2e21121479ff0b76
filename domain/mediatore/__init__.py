"""Mediatore, rules version 1."""
