"""A group's running account in one currency. An amount is in minor units, and positive means owed to that player."""
