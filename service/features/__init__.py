"""What Mazzo does. Each folder has its commands, queries and reactors."""
