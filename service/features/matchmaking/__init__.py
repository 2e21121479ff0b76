"""Seeks: players ask for a game, and are seated with others who ask for the same."""
