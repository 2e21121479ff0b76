"""Finds the exports in files, NDJSON, folders and zips, and reads them one at a time."""

import io
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from pathlib import Path, PurePath
from tempfile import TemporaryFile
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from domain.units import Json
from service.audit.auditor import AggregateTypes
from service.audit.files import Unreadable, naming_the_cause, opened, parse_export, records, unpacked

LARGEST_ZIP = 4 * 2**30  # bytes, once unpacked
MOST_BAD_LINES = 20
SUFFIXES = (".json", ".ndjson", ".jsonl", ".gz", ".zip")


class Found(NamedTuple):
    name: str
    content: Json | Unreadable | None  # None for a file that is skipped
    size: float  # its share of the input's bytes, for a progress bar
    alone: bool = False  # the user named this file, and it holds one export


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in (_files_in(path) if path.is_dir() else [path]) if file.is_file())


def exports_in(path: Path, types: AggregateTypes, besides: Collection[Path] = ()) -> Iterator[Found]:
    """Yields the exports in a file or a folder. In a folder, the files in `besides` are skipped."""
    if str(path) == "-" or not path.is_dir():
        yield from _in_file(path, types)
        return
    files = [file for file in _files_in(path) if file.resolve() not in besides]
    if not any(map(_may_hold_exports, (file.relative_to(path) for file in files))):
        yield Found(str(path), Unreadable("The folder has no .json, .ndjson, .gz or .zip file."), 0)
    for file in files:
        if _may_hold_exports(file.relative_to(path)):
            yield from (found._replace(alone=False) for found in _in_file(file, types))
        else:
            yield Found(str(file), None, size_of(file))


def _files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _may_hold_exports(name: PurePath) -> bool:
    """Judges by the name, and leaves out what a file manager adds, such as macOS's `._book.json`."""
    return name.suffix.lower() in SUFFIXES and not name.name.startswith("._")


def _in_file(path: Path, types: AggregateTypes) -> Iterator[Found]:
    try:
        with opened(path) as file:
            if file.peek(2).startswith(b"PK"):
                yield from _in_zip(str(path), file, types)
                return
            done = 0
            for found in _in_lines(str(path), unpacked(file), types):
                before, done = done, file.tell() if file.seekable() else 0
                yield found._replace(size=done - before)
    except Unreadable as error:
        yield Found(str(path), error, 0)


def _in_zip(name: str, file: io.BufferedReader, types: AggregateTypes) -> Iterator[Found]:
    """Members are read in memory, so their names are only displayed, and never used as paths."""
    with ExitStack() as stack:
        seekable: IO[bytes] = file
        if not file.seekable():
            shutil.copyfileobj(file, seekable := stack.enter_context(TemporaryFile()))
        archive = stack.enter_context(ZipFile(seekable))
        members = [each for each in archive.infolist() if not each.is_dir()]
        # `ZipFile` reads no more of a member than its stated size.
        if sum(each.file_size for each in members) > LARGEST_ZIP:
            raise Unreadable(f"It unpacks to over {LARGEST_ZIP // 2**30} GiB, which is the most that is read.")
        if any(each.flag_bits & 1 or each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
            raise Unreadable("It has a password, or an unusual compression. Unpack it, and pass the folder.")
        if not any(_may_hold_exports(PurePath(each.filename)) for each in members):
            raise Unreadable("It is a zip archive with no .json or .ndjson file.")
        for member in members:
            label, size = f"{name}: {member.filename[:200]}", member.compress_size
            if not _may_hold_exports(PurePath(member.filename)):
                yield Found(label, None, size)
                continue
            try:
                with naming_the_cause(), archive.open(member) as content:
                    for found in _in_lines(label, content, types):
                        yield found._replace(size=size * found.size / (member.file_size or 1), alone=False)
            except Unreadable as error:
                yield Found(label, error, size)


def _in_lines(name: str, file: IO[bytes], types: AggregateTypes) -> Iterator[Found]:
    bad = 0
    for number, record in records(file):
        label = f"{name}, line {number}" if number else name
        try:
            yield Found(label, parse_export(record, types), len(record), alone=not number)
        except Unreadable as error:
            yield Found(label, error, len(record))
            if (bad := bad + 1) == MOST_BAD_LINES:
                raise Unreadable(f"{bad} of its lines are no exports, so the rest was not read.") from None
