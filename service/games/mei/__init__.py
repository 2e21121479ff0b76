"""What the service adds to Mei's rules and views."""
