"""Redis's append-only file, to tear as a power cut does."""

import re
import subprocess

from service.hosting.private_redis import find_server
from tests.support.node import ROOT

MULTI, EXEC = b"*1\r\n$5\r\nMULTI\r\n", b"*1\r\n$4\r\nEXEC\r\n"


def newest_log(folder):
    """The newest append-only file. `folder` is Redis's data folder."""
    manifest = (folder / "appendonlydir/appendonly.aof.manifest").read_text()
    return folder / "appendonlydir" / re.findall(r"file (\S+) .*type i", manifest)[-1]


def commit_holding(log, text):
    """Where the last transaction with `text` starts and ends."""
    at = log.rindex(text)
    return log.rindex(MULTI, 0, at), log.index(EXEC, at) + len(EXEC)


def mend(folder):
    """Runs mend-aof.sh, as the operator of a Redis does before each start."""
    server = (ROOT / find_server()).resolve()
    checker = next(server.parent.glob("*-check-aof"))
    command = ["sh", ROOT / "service/hosting/mend-aof.sh", folder / "appendonlydir", checker]
    return subprocess.run(command, capture_output=True, text=True)
