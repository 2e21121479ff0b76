"""Writes the Python client's types and operations from the spec: python clients/generate_python.py FOLDER"""

import keyword
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import yaml

SPEC = Path(__file__).parents[1] / "openapi.yaml"
TOOLS = Path(sys.executable).parent
MADE_BY = "# `make web` writes this file from openapi.yaml."

OPENING = f'''{MADE_BY}
"""A method for each operation of the API."""

from collections.abc import Iterator
from typing import Any, Literal, cast

from mazzo.client import schemas
from mazzo.client.transport import ServerSentEvent, Transport, in_path


class Operations(Transport):
'''
PLAIN_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
JSON = "application/json"


class Parameter(NamedTuple):
    place: str  # "query" or "header"
    name: str
    type: str

    @property
    def argument(self) -> str:
        name = "key" if self.name == "Idempotency-Key" else self.name.lower().replace("-", "_")
        return name + "_" * keyword.iskeyword(name)


def type_of(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return f"schemas.{schema['$ref'].rpartition('/')[2]}"
    return f"Literal{schema['enum']}" if "enum" in schema else PLAIN_TYPES.get(schema.get("type", ""), "Any")


def parameters_of(operation: dict[str, Any]) -> list[Parameter]:
    """`Mazzo-Player` is left out, because `Client.acting_as` sends it."""
    found = [
        Parameter("header", each["$ref"].rpartition("/")[2], "str")
        if "$ref" in each
        else Parameter("query", each["name"], type_of(each["schema"]))
        for each in operation.get("parameters", ())
    ]
    return [each for each in found if each.name != "Mazzo-Player"]


def methods_for(verb: str, path: str, operation: dict[str, Any]) -> list[str]:
    """An operation that gives JSON or a file has a method for each.

    The socket has none, because `Client` uses it, and nor have the pages and forms in /oauth/, which `OAuth` uses.
    """
    name, parameters = re.sub("[A-Z]", r"_\g<0>", operation["operationId"]).lower(), parameters_of(operation)
    successes = [reply.get("content", {}) for status, reply in operation["responses"].items() if status[0] == "2"]
    if not successes or path.startswith("/oauth/"):
        return []
    gives = successes[0]

    def method(name: str, parameters: list[Parameter], returns: str, call: str) -> str:
        return _method(name, verb, path, operation, parameters, returns, call)

    if "text/event-stream" in gives:
        return [method(name, parameters, "Iterator[ServerSentEvent]", "return self._stream({})")]
    if not gives:
        return [method(name, parameters, "None", "self.request({})")]
    if JSON not in gives:
        return [method(name, parameters, "bytes", "return self.request({}).content")]
    returns, for_json = type_of(gives[JSON]["schema"]), [each for each in parameters if each.name != "format"]
    call = (
        "return self.request({}).json()" if returns == "Any" else f'return cast("{returns}", self.request({{}}).json())'
    )
    as_file = [method(f"{name}_file", parameters, "bytes", "return self.request({}).content")] * (len(gives) > 1)
    return [method(name, for_json, returns, call), *as_file]


def _method(
    name: str, verb: str, path: str, operation: dict[str, Any], parameters: list[Parameter], returns: str, call: str
) -> str:
    declared = ["self", *(f"{each}: str" for each in re.findall(r"{(\w+)}", path))]
    passed = [repr(verb.upper()), "f" * ("{" in path) + repr(re.sub(r"{(\w+)}", r"{in_path(\1)}", path))]
    if takes := operation.get("requestBody", {}).get("content"):
        others = [each for each in takes if each != JSON]
        types = [type_of(takes[JSON]["schema"])] if JSON in takes else []
        declared.append(f"body: {' | '.join([*types, 'str', 'bytes'] if others else types)}")
        passed += ["body", *(f"text_type={each!r}" for each in others[:1])]
    if parameters:
        declared += ["*", *(f"{each.argument}: {each.type} | None = None" for each in parameters)]
    for place, keyword_name in (("query", "query"), ("header", "headers")):
        if members := [f"{each.name!r}: {each.argument}" for each in parameters if each.place == place]:
            passed.append(f"{keyword_name}={{{', '.join(members)}}}")
    lines = [
        f"def {name}({', '.join(declared)}) -> {returns}:",
        f'"""{operation["summary"]}"""',
        call.format(", ".join(passed)),
    ]
    return "    " + "\n        ".join(lines) + "\n"


def main(folder: Path) -> None:
    paths = yaml.safe_load(SPEC.read_text())["paths"]
    operations = [(verb, path, each) for path in paths for verb, each in paths[path].items() if verb != "parameters"]
    (folder / "operations.py").write_text(
        OPENING + "\n".join(text for each in operations for text in methods_for(*each))
    )
    options = "--input-file-type openapi --output-model-type typing.TypedDict --target-python-version 3.11"
    options += " --no-use-closed-typed-dict --enum-field-as-literal all --use-schema-description --formatters builtin"
    files: list[str | Path] = ["--input", SPEC, "--output", folder / "schemas.py", "--custom-file-header", MADE_BY]
    subprocess.run([TOOLS / "datamodel-codegen", *options.split(), *files], check=True)
    written = [folder / "operations.py", folder / "schemas.py"]
    for step in (["check", "--fix-only"], ["format"]):
        subprocess.run(
            [TOOLS / "ruff", *step, "-q", "--config", SPEC.with_name("pyproject.toml"), *written], check=True
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
