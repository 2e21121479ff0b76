"""What the routes of tables share."""

from service.api.call import Call
from service.eventsourcing.repository import Loaded

INVITE = ("Invite",)


def visible_table(call: Call, id: str) -> Loaded:
    loaded = call.mazzo.loader.current(id)
    call.mazzo.access.require_sight(loaded, call.viewer)
    return loaded
