"""Everything that does I/O: the API, the workers, the command line and storage."""
