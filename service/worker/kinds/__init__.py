"""One module for each kind of task, named as the outbox stores it.

A module gives `QUEUE`, `TIMEOUT_SECONDS` and `run(mazzo, subject, *details)`. A task runs at least once,
so `run` must be safe to repeat.
"""
