"""The dispatcher, the RQ workers, the log's readers and the archiver: `python -m service.hosting.job_server`."""

import gc
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from service.adapters.redis.client import STORE_ERRORS
from service.adapters.redis.topology import connect
from service.bootstrap import REACTORS, bootstrap, follow_failovers
from service.common.logs import capture_library_logs
from service.common.settings import Settings
from service.eventsourcing.clock import Clock
from service.eventsourcing.parts import Parts
from service.hosting.children import Fork, stop_all, stop_requested, supervise
from service.maintenance.due_tables import DueTables
from service.worker.dispatcher import Dispatcher
from service.worker.loops import archive, dispatch, follow_log
from service.worker.rq_worker import work

UNHURRIED = "audits"  # nobody waits for this queue's reactors


def main() -> None:
    capture_library_logs()
    settings = Settings.from_environment()
    # A job does not wait for a slot to move. It gives up, and its task comes round again.
    parts = bootstrap(settings, connect(settings.redis_url, migration_seconds=0))
    gc.freeze()

    def process(name: str, run: Callable[..., None], argument: object, queue: str = "") -> Fork:
        return Fork(name, partial(_run, parts, partial(parts.give(run), argument), queue == UNHURRIED))

    # A process for each class of work, so that bots, audits and slow receivers delay no clock or book.
    children = [
        process("dispatcher", dispatch, parts.give(Dispatcher)),
        *(process("clocks and books", work, ("clocks", "books")) for _ in range(2)),
        # Clocks run out in bursts, and a worker spends half its time waiting for the disk. Several share each write.
        *(process("clocks", work, ("clocks",)) for _ in range(3)),
        process("bots", work, ("bots",)),
        process("audits", work, ("audits",), "audits"),
        *(process("webhooks", work, ("notices", "webhooks")) for _ in range(settings.webhook_workers)),
        *(process(f"{each.name} from the log", follow_log, each, each.queue) for each in REACTORS if each.follows),
    ]
    if settings.archive_url:
        children.append(process("archiver", archive, parts.give(DueTables), UNHURRIED))
    stop = stop_requested()
    for child in children:
        child.start()
    supervise(children, stop)
    stop_all(children)


def _run(parts: Parts, loop: Callable[[], None], unhurried: bool) -> None:
    if unhurried:
        os.nice(niceness := parts[Settings].background_niceness)
        with suppress(OSError):
            # Where Linux shares time by session, nice alone does nothing.
            Path("/proc/self/autogroup").write_text(str(niceness))
    parts.give(follow_failovers)()
    with suppress(*STORE_ERRORS):
        parts[Clock].sync()  # connects now, because redis-py's first look at a cluster needs its first node to be up
    loop()


if __name__ == "__main__":
    main()
