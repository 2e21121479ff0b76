"""The memory of a server's long work, as the kernel counts it."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from tests.support.server import children, descendants


def peak_of_long_work(server, requests_to_send):
    """Sends the requests together. Returns their replies, and the peak MiB of all the fork servers' descendants."""
    fork_servers, peak = [each for worker in server.pids("api_server")[1:] for each in children(worker)], 0
    with ThreadPoolExecutor(len(requests_to_send)) as pool:
        sent = [pool.submit(each) for each in requests_to_send]
        while not all(each.done() for each in sent):
            peak = max(peak, sum(_private_kib(pid) for parent in fork_servers for pid in descendants(parent)))
            time.sleep(0.02)
    return [each.result() for each in sent], peak / 1024


def _private_kib(pid):
    with suppress(OSError):
        return sum(map(int, re.findall(r"Private_Dirty: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())))
    return 0
