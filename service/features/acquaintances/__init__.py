"""The people whom a player knows, because they share a book or have shared a table."""
