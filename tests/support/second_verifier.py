"""The TypeScript package's verifier, run in Node. A test that uses it must be marked slow."""

import atexit
import json
import shutil
import tempfile
from functools import cache
from pathlib import Path

from tests.support.node import LIBRARY, run

PROGRAM = """
import { readFileSync } from "node:fs";
import { verify } from "./src/verify/index.ts";

const { exports, options } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(exports.map((each) => verify(each, options))));
"""


@cache
def _bundled(program):
    folder = Path(tempfile.mkdtemp(prefix="mazzo-verifier-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    flags = ["--bundle", "--format=esm", "--platform=node", "--log-level=warning", f"--outfile={folder / 'main.mjs'}"]
    run(LIBRARY / "node_modules/.bin/esbuild", *flags, input=program, cwd=LIBRARY)
    return folder / "main.mjs"


def in_node(program, given):
    """Runs a program that imports from the package's sources, reads JSON and prints JSON."""
    return json.loads(run("node", _bundled(program), input=json.dumps(given)))


def second_verdicts(exports, *, keys=(), receipts=(), players=None, tables=(), lang="en") -> list[dict]:
    """A report for each export. `players` has keys by player id, and a book is checked against `tables`."""
    options = {"keys": [*keys], "receipts": [*receipts], "players": players or {}, "tables": [*tables], "lang": lang}
    return in_node(PROGRAM, {"exports": [*exports], "options": options})
