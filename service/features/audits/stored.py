"""The same audit, on what the store holds."""

import time

import orjson

from domain.units import Json
from service.adapters.redis.client import RedisClient
from service.adapters.redis.event_store import Stream
from service.adapters.redis.signing_keys import SigningKeys
from service.audit.auditor import Auditor
from service.audit.report import Report
from service.eventsourcing.exports import signed_heading
from service.games import GAMES


def stored_export(store: RedisClient, stream: Stream, upto: int | None = None) -> Json:
    """It folds nothing, so that a stream that no longer loads can still be audited."""
    events = [orjson.loads(event) for page in stream.pages(0, upto) for event in page]
    terms = events[0]["data"]
    attachments = GAMES[terms["game"]].attachments(terms["options"], store) if stream.kind == "table" else {}
    return {**signed_heading(store, stream, events[-1]), "events": events, **attachments}


def audit_stored_table(store: RedisClient, table: str, upto: int | None = None) -> Report:
    export = stored_export(store, Stream(store, "table", table), upto)
    # A real sleep, however short, lets a gevent worker serve other requests.
    return Auditor(SigningKeys(store).public()).audit(export, lambda done: time.sleep(0.0001))
