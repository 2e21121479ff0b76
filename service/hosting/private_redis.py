"""A Redis of Mazzo's own: durable, on a Unix socket only, and alone in its data folder."""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from redis import Redis
from redis.exceptions import RedisError

from service.common.logs import log
from service.common.settings import SetupError
from service.eventsourcing.store_memory import NEARLY_FULL
from service.hosting.children import Program, stop_all
from service.hosting.data_folder import mend_log, why_not_started, why_unwritable

LONGEST_SOCKET_PATH = 100
LOCK_WAIT_SECONDS = 2.0  # a server that was just killed may still be on its way out

LEAST_ROOM = 32 * 2**20
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")
_DURABLE = {"appendonly": "yes", "appendfsync": "always", "aof-load-truncated": "no"}


class FolderInUse(SetupError):
    pass


class _PrivateRedis(Program):
    def __init__(self, folder: Path, lock: int, memory: int, *, durable: bool) -> None:
        self.folder, self.server = folder, find_server()
        settings = {
            "port": 0,
            "unixsocket": socket_path(folder),
            "unixsocketperm": 600,
            **(_DURABLE if durable else {}),
        }
        settings |= {"maxmemory-policy": "noeviction", "save": "", "dir": folder, "logfile": folder / "redis.log"}
        self.command = [self.server, *(word for name, value in settings.items() for word in (f"--{name}", str(value)))]
        self.command += ["--maxmemory", str(memory)]  # last, where `make_room` changes it for any restart
        # Redis inherits the lock, so the folder stays taken for as long as anything can write to it.
        super().__init__("redis", self.command, pass_fds=[lock], stdout=subprocess.DEVNULL, umask=0o077)

    def start(self) -> None:
        if cause := why_unwritable(self.folder):
            log("the data folder is full or read-only", "error", detail=cause)
        mend_log(self.folder, find_checker(self.server))
        super().start()

    def make_room(self, memory: int) -> None:
        """A store that is already near its limit, or past it, gets enough above that for its games to finish."""
        with Redis.from_url(url_of(self.folder), protocol=2) as client:
            info: Any = client.info("memory")
            self.command[-1] = str(
                max(memory, int(info["used_memory"] / NEARLY_FULL), info["used_memory"] + LEAST_ROOM)
            )
            client.config_set("maxmemory", self.command[-1])


def default_memory_mib() -> int:
    """Half of what the machine or the container has, because Redis forks to rewrite its log."""
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    with suppress(OSError, ValueError):  # outside a container, or in one with no limit
        memory = min(memory, int(_CONTAINER_LIMIT.read_text()))
    return memory // 2 // 2**20


def find_server() -> str:
    chosen = os.environ.get("MAZZO_REDIS_SERVER")
    if found := _find([chosen] if chosen else ["redis-server", "valkey-server"]):
        return found
    raise SetupError(
        f"Found no {chosen or 'redis-server or valkey-server'}. Install one (7.0 or later), or pass --redis-url."
    )


def find_checker(server: str) -> str:
    """The program that checks an append-only file. It is installed beside the server."""
    names = ["redis-check-aof", "valkey-check-aof"]
    return _find([*(str(Path(server).resolve().with_name(name)) for name in names), *names]) or names[0]


def _find(names: list[str]) -> str | None:
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def socket_path(data: Path) -> Path:
    inside = data.resolve() / "redis.sock"
    if len(os.fsencode(inside)) <= LONGEST_SOCKET_PATH:
        return inside
    folder = Path(tempfile.gettempdir()) / f"mazzo-{sha256(os.fsencode(inside)).hexdigest()[:16]}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise SetupError(f"{folder} belongs to another user. Remove it, or use a shorter --data path.")
    return folder / "redis.sock"


def url_of(data: Path) -> str:
    return f"unix://{quote(str(socket_path(data)))}"


@contextmanager
def private_redis(
    data: Path, *, wait_for_lock: float = LOCK_WAIT_SECONDS, durable: bool = True, memory_mib: int = 0
) -> Iterator[Program]:
    """With no `memory_mib` it has no limit, as a restore or a rebuild needs."""
    with _locked(data, wait_for_lock) as lock:
        redis, redis_log = _PrivateRedis(data.resolve(), lock, memory_mib * 2**20, durable=durable), data / "redis.log"
        log_offset = redis_log.stat().st_size if redis_log.exists() else 0
        redis.start()
        try:
            if not _loaded(redis, data):
                raise SetupError(why_not_started(data, log_offset))
            if memory_mib:
                redis.make_room(memory_mib * 2**20)
            yield redis
        finally:
            stop_all([redis])


@contextmanager
def _locked(data: Path, seconds: float) -> Iterator[int]:
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (data / "mazzo.lock").open("a")
    except OSError as error:
        raise SetupError(f"Cannot use {data} as the data folder: {error.strerror}.") from None
    with lock:
        until = time.monotonic() + seconds
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() >= until:
                    raise FolderInUse(f"Another Mazzo is using {data}. Stop it, or choose another --data.") from None
                time.sleep(0.05)
        yield lock.fileno()


def _loaded(redis: Program, data: Path) -> bool:
    with Redis.from_url(url_of(data), protocol=2) as client:
        while redis.alive():
            try:
                return bool(client.ping())
            except RedisError:
                time.sleep(0.02)
    return False
