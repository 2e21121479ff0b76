"""Starts as the supervisor does, patches as the API does, and prints the modules that keep something unpatched."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import FunctionType

from gevent import monkey

from service.common.settings import Settings
from service.hosting.api_process import patch_for_gevent
from service.hosting.private_redis import private_redis, url_of
from service.hosting.server import check_stores


def kept_values():
    """Each module's name with its globals, and with the default arguments of its functions."""
    for name, module in [*sys.modules.items()]:
        yield name, [*vars(module).values()]
    gc.unfreeze()  # or `get_objects` would leave out all that was loaded
    for function in gc.get_objects():
        if type(function) is FunctionType:
            yield function.__module__ or "", [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]


def main(folder):
    import_module("service.cli.commands.serve")
    with private_redis(folder, durable=False):
        settings = Settings(redis_url=url_of(folder), archive_url=f"postgresql:///mazzo?host={folder}")
        assert "no connection to its database" in check_stores(settings, needs_queue=True)[-1]
    assert "psycopg" not in sys.modules, "it chooses how to wait as it is imported"
    import_module("service.hosting.worker_processes").worker_processes(settings)
    patch_for_gevent()
    replaced = {id(value) for saved in monkey.saved.values() for value in saved.values() if callable(value)}
    keepers = {name for name, values in kept_values() if replaced.intersection(map(id, values))}
    print(*sorted(name for name in keepers if name.partition(".")[0] not in {"gevent", *sys.stdlib_module_names}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
