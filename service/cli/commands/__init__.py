"""One module for each subcommand. Each defines `command`, and is imported only when it is needed."""
