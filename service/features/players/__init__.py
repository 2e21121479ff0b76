"""What holds for each player, whatever they are doing: limits and stream tickets."""
