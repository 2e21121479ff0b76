"""RQ jobs and the dispatcher that feeds them from the outbox."""
