"""Card sets on their way into the store, and purges of what players have stored."""
