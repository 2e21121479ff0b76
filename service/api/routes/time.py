from domain.units import Json
from service.api.call import Call
from service.api.routing import Routes
from service.common.fields import Reply, text
from service.common.times import format_time
from service.eventsourcing.clock import Clock

routes = Routes("time", "The clock that deadlines go by.")


class Time(Reply):
    now = text()


@routes("GET /v1/time", "getTime", auth="none", reply=Time)
def get_time(call: Call, clock: Clock) -> Json:
    """Read the server's time.

    Count down to a `deadline` from this, since a device's own clock may be wrong.
    """
    return {"now": format_time(clock.now())}
