"""The private Redis's files: repairing a half-written append-only file, and saying why Redis cannot use them."""

import os
import re
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from service.common.logs import log
from service.common.settings import SetupError

MEND_AOF = Path(__file__).with_name("mend-aof.sh")
ROOM_NEEDED = 1024 * 1024

_DAMAGED = 3  # the script's exit status
_WAY_BACK = "Keep a copy of the folder, and restore your latest backup into a new one."
_DAMAGE = re.compile(r"Bad file format|[Uu]nknown command|Unexpected end of file|RDB (file|CRC)|Wrong RDB|Short read")


def mend_log(folder: Path, checker: str) -> None:
    mended = subprocess.run(["sh", MEND_AOF, folder / "appendonlydir", checker], capture_output=True, text=True)
    if mended.returncode:
        cause = " ".join(mended.stderr.split())
        raise SetupError(f"{cause} {_WAY_BACK}" if mended.returncode == _DAMAGED else f"Cannot check the log: {cause}")
    if mended.stdout:
        log("Redis's log was torn", "warning", detail=mended.stdout.strip())


def why_unwritable(folder: Path) -> str | None:
    """Tests the folder by writing to it, since a Redis whose disk is full cannot report that in its own log."""
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            os.posix_fallocate(probe.fileno(), 0, ROOM_NEEDED)
    except OSError as error:
        return f"Cannot write to {folder}: {error.strerror}."
    return None


def why_not_started(folder: Path, log_offset: int) -> str:
    """`log_offset` is the length that Redis's own log had before this start."""
    redis_log = folder / "redis.log"
    said = redis_log.read_bytes()[log_offset:].decode(errors="replace") if redis_log.exists() else ""
    if "Can't handle RDB format version" in said or (_is_valkeys(folder) and "Valkey" not in said):
        return (
            f"{folder} was written by a newer Redis or Valkey than this one. With MAZZO_REDIS_SERVER set to that "
            "one, run `mazzo backup`. Then run `mazzo restore` into a new folder with this one."
        )
    if _DAMAGE.search(said):
        return f"Redis's files in {folder} are damaged, and were left as they are: see {redis_log}. {_WAY_BACK}"
    return why_unwritable(folder) or f"Redis could not start. The reason is at the end of {redis_log}."


def _is_valkeys(folder: Path) -> bool:
    """From version 9 Valkey marks its snapshots as its own, and Redis takes them for damaged."""
    for snapshot in folder.glob("appendonlydir/*.base.rdb"):
        with snapshot.open("rb") as file:
            return file.read(6) == b"VALKEY"
    return False


def archive_in(folder: Path) -> str:
    """The URL of the archive that goes with a private Redis, unless the operator names another."""
    return os.environ.get("MAZZO_ARCHIVE_URL", "").strip() or sqlite_url(folder)


def sqlite_url(folder: Path) -> str:
    return f"sqlite:///{quote(str(folder.resolve() / 'archive.sqlite'))}"
