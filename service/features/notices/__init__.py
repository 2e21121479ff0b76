"""What players and applications are told. Feeds, webhooks and a player's own stream all deliver these notices."""
