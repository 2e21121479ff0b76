"""Keeps servers and other programs out of `make check`."""

import pytest

FIXTURES = {"server", "own_server", "browser", "postgres", "shared_redis"}  # a test that uses one is marked for that
BACKENDS = ["in memory", pytest.param("served", marks=pytest.mark.slow)]

running_test = None  # also None in benchmarks and chaos runs


def only_in_slow_tests(what):
    if running_test and not running_test.get_closest_marker("slow"):
        pytest.fail(f"A test that {what} needs @pytest.mark.slow.")
