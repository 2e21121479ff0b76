"""What the service adds to Mediatore's rules and views."""
