"""Tables at work: loading them, committing to them and showing them."""
