"""What the tests' fork server imports: no more than the supervisor does before it starts the API."""

import os
import tempfile
from functools import cache
from importlib import import_module, metadata

from service.common.loading import loading_code

# prometheus_client decides as it is imported whether processes share their metrics.
_metrics = tempfile.TemporaryDirectory(prefix="mazzo-metrics-")
os.environ["PROMETHEUS_MULTIPROC_DIR"] = _metrics.name

# gevent asks for its plugins twice for each module that it patches, and each answer reads every installed package.
metadata.entry_points = cache(metadata.entry_points)

with loading_code():
    for name in ("cli.main", "cli.commands.serve", "adapters.sql.archive", "hosting.worker_processes"):
        import_module(f"service.{name}")
