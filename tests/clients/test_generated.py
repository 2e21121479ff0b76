"""Clients generated from the spec type-check, and play both games to the end."""

import os
import re
import shutil
import sys
from pathlib import Path

from tests.support.client import spec
from tests.support.node import LIBRARY, ROOT, compiled, run

PROGRAMS = Path(__file__).parent / "generated"
BIN = Path(sys.executable).parent


def test_python(server, tmp_path):
    generate = [BIN / "openapi-python-client", "generate", "--path", ROOT / "openapi.yaml", "--meta", "none"]
    with_ruff = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    warnings = run(*generate, cwd=tmp_path, env=with_ruff)
    # The generator has no way to send a sheet or a typed list, whose routes also take JSON, or to parse two downloads.
    files = re.findall(r"Unsupported content.type (?:text/|application/(?:vnd\.|zip|x-ndjson))", warnings)
    assert warnings.count("WARNING") == len(files) and "Unable" not in warnings
    shutil.copy(PROGRAMS / "play.py", tmp_path)
    # This one module is the generator's own boilerplate, and owes nothing to the spec.
    (tmp_path / "mypy.ini").write_text("[mypy]\n[mypy-mazzo_client.client]\nignore_errors = True\n")
    run(BIN / "mypy", "--strict", "--no-warn-redundant-casts", "play.py", "mazzo_client", cwd=tmp_path)
    played = run(sys.executable, "play.py", server.url, cwd=tmp_path)
    assert played == "MediatoreTable finished True\nMeiTable finished True\n"


def test_typescript(server, tmp_path):
    (tmp_path / "node_modules").symlink_to(LIBRARY / "node_modules")
    run(LIBRARY / "node_modules/.bin/openapi-typescript", ROOT / "openapi.yaml", "-o", tmp_path / "schema.d.ts")
    assert (
        run(*compiled(PROGRAMS / "play.ts", tmp_path), server.url) == "mediatore finished true 0\nmei finished true 2\n"
    )


def test_only_an_exports_whole_events_and_webauthns_own_objects_are_untyped():
    def untyped(schema):
        members = schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
        bare = isinstance(schema, dict) and schema.get("type") == "object" and "properties" not in schema
        return (bare and not schema.get("additionalProperties")) or any(map(untyped, members))

    assert [name for name, schema in spec()["components"]["schemas"].items() if untyped(schema)] == [
        *("NewPasskey", "NewSession", "PasskeyOptions"),
        "StoredCause",
        "StoredEvent",
    ]
