"""Writes a backup's file so that it appears only once it is whole and on disk."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PREFIX = ".mazzo-backup-"
_PARTIAL = "partial"


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Yields a file that only its owner can read.

    Until it is complete, the file is in a hidden folder, and is locked for as long as its writer lives.
    """
    _clear_abandoned(path.parent)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=_PREFIX) as folder:
        partial = Path(folder) / _PARTIAL
        partial.touch(0o600)
        with partial.open("wb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield file
            file.flush()
            os.fsync(file.fileno())
            partial.rename(path)
    directory = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(directory)  # or a power cut could undo the rename
    finally:
        os.close(directory)


def _clear_abandoned(parent: Path) -> None:
    """Removes the partial files of writers that were killed."""
    for partial in parent.glob(f"{_PREFIX}*/{_PARTIAL}"):
        with suppress(OSError), partial.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(partial.parent)
