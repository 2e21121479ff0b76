"""What an operator does to a whole store: rebuild, back up and restore."""
