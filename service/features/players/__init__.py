"""What holds for each player, whatever they are doing: who they are, their tokens and their limits."""
