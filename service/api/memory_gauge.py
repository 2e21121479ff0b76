"""Measures a forked process's memory from outside."""

import re
from mmap import PAGESIZE
from pathlib import Path

_PRIVATE = re.compile(rb"^(?:Private_Dirty|Swap): +(\d+) kB", re.MULTILINE)
_FAULTS, _RESIDENT_PAGES = 7, 21  # places in /proc/PID/stat, after the name


class MemoryGauge:
    """Measuring walks all of a process's pages, which is slow. Between measurements its page faults give a bound."""

    def __init__(self, pid: int) -> None:
        self._pid, self._stat = pid, Path(f"/proc/{pid}/stat")
        self._measured: tuple[int, int, int] | None = None  # bytes, with the faults and resident pages of that time

    def read(self, exact_above: int) -> int | None:
        """An upper bound on `own_memory`, which is exact above `exact_above`. None once the process has ended."""
        try:
            fields = self._stat.read_bytes().rpartition(b")")[2].split()
            faults, pages = int(fields[_FAULTS]), int(fields[_RESIDENT_PAGES])
        except (OSError, IndexError):
            return None
        if self._measured and pages:
            used, faults_then, pages_then = self._measured
            # A fault copies or adds one page, unless it adds a huge one, which shows in the resident pages.
            bound = used + PAGESIZE * (faults - faults_then + max(pages - pages_then, 0))
            if bound <= exact_above:
                return bound
        if (exact := own_memory(self._pid)) is not None:
            self._measured = exact, faults, pages
        return exact


def own_memory(pid: int) -> int | None:
    """The bytes that a forked process has added: what it allocated, and the pages it copied. None once it has ended."""
    try:
        sizes = _PRIVATE.findall(Path(f"/proc/{pid}/smaps_rollup").read_bytes())
    except OSError:
        return None
    return 1024 * sum(map(int, sizes)) if sizes else None
