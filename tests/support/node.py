"""The TypeScript tools that `make test` installs for the web client."""

import subprocess
from pathlib import Path
from uuid import uuid4

from tests.support.slow import only_in_slow_tests

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "service/web/client"
LIBRARY = ROOT / "clients/typescript"
STRICT = ["--noEmit", "--strict", "--target", "es2022", "--module", "preserve", "--lib", "es2022,dom,dom.iterable"]


def run(*command, **options):
    only_in_slow_tests("runs Node or another tool")
    result = subprocess.run([*map(str, command)], capture_output=True, text=True, timeout=600, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def tool(name, *arguments, **options):
    return run(CLIENT / "node_modules/.bin" / name, *arguments, **options)


def compiled(source, folder):
    """Type-checks a program, and gives the command that runs it with the packages that `folder` has."""
    program = folder / f"{uuid4().hex}.ts"
    program.write_text(Path(source).read_text())
    tool("tsc", *STRICT, program, cwd=folder)
    tool("esbuild", program, "--format=esm", f"--outfile={program.with_suffix('.mjs')}")
    return ["node", program.with_suffix(".mjs")]
