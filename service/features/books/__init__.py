"""Books in the store: keeping them, feeding them results, and showing them."""
