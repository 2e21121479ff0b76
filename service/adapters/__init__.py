"""The outside systems that Mazzo keeps its data in."""
