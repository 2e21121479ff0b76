"""What the operator does about players and tables, and the reports that players send."""
