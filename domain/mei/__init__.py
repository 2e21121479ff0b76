"""Mei, rules version 1."""
