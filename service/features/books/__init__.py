"""Books, a group's running account of winnings and payments: their commands, queries and reactors."""
