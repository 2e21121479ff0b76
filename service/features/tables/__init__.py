"""Tables, where games are played: their commands, queries, live feeds and reactors."""
