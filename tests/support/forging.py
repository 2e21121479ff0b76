"""What a dishonest server could do: change a game, hash it again and sign it again."""

from service.common.signing import sign
from service.eventsourcing.chain import GENESIS, link
from tests.support.tabletop import SIGNING_KEY


def resealed(export):
    previous = GENESIS
    for version, event in enumerate(export["events"], 1):
        event["version"] = version
        previous = event["hash"] = link(previous, event)
    purpose, subject = ("export", export["table"]) if "table" in export else ("book", export["book"])
    return {**export, "signature": sign(SIGNING_KEY, purpose, subject, len(export["events"]), previous)}


def first(export, type):
    return next(event for event in export["events"] if event["type"] == type)
