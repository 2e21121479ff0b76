"""An API client that validates every reply against the spec."""

import json
import re
from functools import cache

import jsonschema_rs
import requests

from service.api.app import openapi_document

HANG_SECONDS = 300  # on a busy machine, three large workbooks in turn take over a minute

spec = cache(openapi_document)


@cache
def _routes():
    paths = sorted(spec()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


def _closed(schema):
    """Forbids extra members, which the spec allows, so that tests notice a member that the spec lacks."""
    if isinstance(schema, list):
        return [*map(_closed, schema)]
    if not isinstance(schema, dict):
        return schema
    closed = {name: _closed(value) for name, value in schema.items()}
    return (
        {"additionalProperties": False, **closed}
        if schema.get("type") == "object" and "properties" in schema
        else closed
    )


@cache
def _components():
    schemas = _closed(spec()["components"]["schemas"])
    schemas["TableExport"]["additionalProperties"] = True  # a game's attachments
    return {"schemas": schemas}


@cache
def _validator(path, method, status, media_type):
    response = spec()["paths"][path][method]["responses"].get(str(status))
    assert response, f"{method} {path} does not declare {status}"
    if "$ref" in response:
        response = spec()["components"]["responses"][response["$ref"].rpartition("/")[2]]
    schema = response["content"][media_type]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": _components()})


@cache
def schema_validator(name):
    return jsonschema_rs.Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": _components()})


def hold_to_spec(response):
    method, url = response.request.method.lower(), response.request.path_url.partition("?")[0]
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    path = next((path for pattern, path in _routes() if pattern.fullmatch(url)), None)
    if path and method in spec()["paths"][path] and media_type.endswith(("/json", "+json")):
        _validator(path, method, response.status_code, media_type).validate(response.json())


def holds(now, then):
    """Whether a reply has all that an earlier release gave. A later one may add members."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


class Client:
    """`get`, `post` and the like expect success and return the JSON. `refused` expects a problem."""

    def __init__(self, url, token=None, id=None):
        self.url, self.token, self.id = url, token, id
        self.session = requests.Session()
        self.session.trust_env = False

    def send(self, method, path, body=None, *, key=None, headers=None, data=None, stream=False, **query):
        headers = dict(headers or {})
        if self.token:
            headers.setdefault("Authorization", f"Bearer {self.token}")
        if key:
            headers["Idempotency-Key"] = key
        response = self.session.request(
            method,
            self.url + path,
            json=body,
            data=data,
            params=query,
            headers=headers,
            stream=stream,
            timeout=HANG_SECONDS,
        )
        hold_to_spec(response)
        return response

    def ok(self, method, path, body=None, **options):
        response = self.send(method, path, body, **options)
        assert response.ok, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def refused(self, method, path, body=None, **options):
        """The status and the code."""
        response = self.send(method, path, body, **options)
        assert response.headers["Content-Type"] == "application/problem+json", response.text
        return response.status_code, response.json()["code"]

    def get(self, path, **options):
        return self.ok("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.ok("POST", path, body, **options)

    def delete(self, path, **options):
        return self.ok("DELETE", path, **options)

    def stream(self, path, **options):
        return EventStream(self.send("GET", path, stream=True, **options))


class EventStream:
    """Yields (event, id, data) for each server-sent event."""

    def __init__(self, response):
        assert response.status_code == 200, response.text
        self.response = response
        self.lines = response.iter_lines(chunk_size=None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()

    def __iter__(self):
        return self

    def __next__(self):
        message = {}
        for line in self.lines:
            name, _, value = line.decode().partition(": ")
            message[name] = value
            if not line and "data" in message:
                return message["event"], message.get("id"), json.loads(message["data"])
        raise StopIteration
