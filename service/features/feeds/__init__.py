"""Each application's feed: one ordered list of all that its players are told."""
