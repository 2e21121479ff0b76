import re
import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from tests.support.client import spec
from tests.support.play import Sitting, duel
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def test_the_committed_spec_is_current():
    assert yaml.safe_load((ROOT / "openapi.yaml").read_text()) == spec(), "run: mazzo openapi > openapi.yaml"


def test_every_operation_has_its_own_id_and_a_summary():
    operations = [each for path in spec()["paths"].values() for each in path.values() if isinstance(each, dict)]
    assert len({each["operationId"] for each in operations if each["summary"]}) == len(operations)


def test_every_example_fits_its_schema():
    schemas = {name: schema for name, schema in spec()["components"]["schemas"].items() if "examples" in schema}
    assert {"PlayMove", "CardPlayedEvent", "MediatoreTable", "MeiTable", "Problem"} <= schemas.keys()
    for schema in schemas.values():
        validator = jsonschema_rs.Draft202012Validator({**schema, "components": spec()["components"]})
        validator.validate(schema["examples"][0])


def test_the_docs_page_loads_nothing_from_elsewhere(backend):
    page = backend.client().send("GET", "/docs").text
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) > 2 and all(backend.client().send("GET", f"/{asset}").ok for asset in assets)
    assert not [asset for asset in assets if not asset.startswith("docs/")]
    assert backend.client().get("/openapi.json") == spec()


def test_a_browser_may_call_from_any_origin(backend):
    asked = {"Origin": "https://example.com", "Access-Control-Request-Method": "POST"}
    asked["Access-Control-Request-Headers"] = "authorization,idempotency-key"
    allowed = backend.client().send("OPTIONS", "/v1/tables", headers=asked).headers
    assert (
        allowed["Access-Control-Allow-Origin"] == "*" and "idempotency-key" in allowed["Access-Control-Allow-Headers"]
    )
    refusal = backend.client().send("GET", "/v1/players/me", headers={"Origin": "https://example.com"})
    assert (refusal.status_code, refusal.headers["Access-Control-Allow-Origin"]) == (401, "*")


@pytest.mark.slow
def test_schemathesis_finds_no_5xx_and_no_reply_outside_its_schema(tmp_path):
    with Server(tmp_path, token_cache_ms=0) as server:
        players = server.players(4)
        book = players[0].post("/v1/books", {"name": "Club", "currency": "EUR"})["id"]
        Sitting(players, options={"deals": 1}).play()
        table = duel(players[:2]).id
        seek = players[0].post("/v1/seeks", {"game": "mediatore"})["id"]
        players[0].delete(f"/v1/seeks/{seek}")  # a read of an open seek would wait for as long as it is asked to
        ids = "".join(f'"path.{name}" = "{id}"\n' for name, id in (("table", table), ("book", book), ("seek", seek)))
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{ids}")
        # Streams and long polls do not end, a webhook would be called, and the rest would end this token, or wait.
        skipped = ("streamTable", "streamMyTables", "getEvents", "createWebhook", "newToken", "rename")
        skipped += ("deleteMe", "endToken")
        command = [str(Path(sys.executable).parent / "schemathesis"), "run", f"{server.url}/openapi.json"]
        command += [f"--exclude-operation-id={operation}" for operation in skipped]
        command += ["--checks", "not_a_server_error,status_code_conformance,content_type_conformance"]
        command += ["--checks", "response_schema_conformance", "--phases", "examples,coverage,fuzzing"]
        command += ["--max-examples", "20", "--seed", "1", "--header", f"Authorization: Bearer {players[0].token}"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout[-6000:]
