"""Mediatore as one viewer sees it."""
