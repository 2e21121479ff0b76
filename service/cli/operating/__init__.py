"""The subcommands of `mazzo operator`. Each calls the operator's HTTP routes, and nothing else."""
