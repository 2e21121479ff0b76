"""Folders and files that only their owner can read, and that a kill leaves whole."""

import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazzo.client.errors import MazzoError
from mazzo.client.evidence.crypto import hash_of


def folder_for(root: Path, url: str) -> Path:
    """Each server has its own. The hash parts two addresses that differ only in what a name cannot hold."""
    url = url.replace("//127.0.0.1:", "//localhost:")
    folder = root / f"{safe_name(url.partition('://')[2].rpartition('@')[2])}-{hash_of(url)[:8]}"
    with naming_the_folder(root):
        root.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(0o700, exist_ok=True)
        folder.chmod(0o700)  # this fails if another user made it, who could know its keys
    return folder


def safe_name(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9.]+", "-", text)[:80]


def write(path: Path, content: bytes, *, replace: bool = True) -> None:
    """The file appears in one step. Without `replace`, one that is already there stays."""
    with naming_the_folder(path.parent):
        descriptor, new = tempfile.mkstemp(dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(descriptor)
            with suppress(FileExistsError):
                (os.replace if replace else os.link)(new, path)
        finally:
            Path(new).unlink(missing_ok=True)


@contextmanager
def naming_the_folder(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", None) or error
        raise MazzoError("evidence_not_kept", f"Evidence cannot be kept in {folder}: {why}.") from error
