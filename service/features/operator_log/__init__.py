"""Every act of the operator, with its reason, for the operator and for the players whom it touches."""
