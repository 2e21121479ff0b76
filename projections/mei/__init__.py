"""Mei as one viewer sees it."""
