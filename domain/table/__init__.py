"""What every game shares: seats, rounds, clocks, leaving and stakes."""
