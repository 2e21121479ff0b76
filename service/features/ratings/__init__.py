"""Ratings for each game, their history and leaderboards."""
