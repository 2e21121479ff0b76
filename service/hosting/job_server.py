"""The dispatcher and the RQ workers. `python -m service.hosting.job_server` runs them."""

import gc
import os
import pkgutil
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from service.common.logs import capture_library_logs
from service.common.settings import Settings
from service.hosting.children import Fork, stop_all, stop_requested, supervise
from service.worker import kinds
from service.worker.dispatcher import dispatch
from service.worker.rq_worker import this_process, work


def main() -> None:
    capture_library_logs()
    for module in pkgutil.iter_modules(kinds.__path__):
        import_module(f"{kinds.__name__}.{module.name}")
    gc.freeze()
    # A process for each class of work, so that bots, audits and slow receivers delay no clock or book.
    children = [
        Fork("dispatcher", _dispatch),
        Fork("clocks and books", partial(work, ("clocks", "books"))),
        Fork("bots", partial(work, ("bots",))),
        Fork("audits", _audit),
        *(
            Fork("webhooks", partial(work, ("notices", "webhooks")))
            for _ in range(Settings.from_environment().webhook_workers)
        ),
    ]
    stop = stop_requested()
    for child in children:
        child.start()
    supervise(children, stop)
    stop_all(children)


def _dispatch() -> None:
    dispatch(this_process())


def _audit() -> None:
    os.nice(15)  # nobody is waiting for an audit
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text("15")  # where Linux shares time by session, nice alone does nothing
    work(("audits",))


if __name__ == "__main__":
    main()
