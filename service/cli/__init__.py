"""The `mazzo` command."""
