"""What each player and application makes the server keep, and the bounds on it."""
