from flask import Response, request
from websockets.datastructures import Headers
from websockets.http11 import Request
from websockets.server import ServerProtocol

from service.api.admission import Admission
from service.api.call import Call
from service.api.problems import Malformed
from service.api.routes import play, streams
from service.api.routing import Routes
from service.api.sockets.session import Features, Session
from service.eventsourcing.subscriptions import Subscriptions
from service.features.feeds.reading import FeedReader
from service.features.notices.player_stream import PlayerStreams
from service.features.tables.access import Access
from service.features.tables.aggregate import TableState
from service.features.tables.commands import TableCommands
from service.features.tables.updates import TableUpdates

routes = Routes("socket", "Following tables and making moves on one WebSocket.")

_HANDSHAKE = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


@routes("GET /v1/socket", "openSocket", auth="none", reply=None, status=101, errors=(400,))
def open_socket(
    call: Call,
    access: Access,
    commands: TableCommands,
    updates: TableUpdates,
    subscriptions: Subscriptions[TableState],
    player_streams: PlayerStreams,
    feed: FeedReader,
    admission: Admission,
) -> Response:
    """Open a WebSocket.

    Send `SocketRequest`s as JSON text, starting with a hello. Each gets one `SocketAnswer`, and the server also sends
    `SocketNews`. The socket closes with 4401 when its token ends, and with 1012 when the server stops.
    """
    asked = Headers({name: request.headers[name] for name in _HANDSHAKE if name in request.headers})
    accepted = ServerProtocol().accept(Request(request.path, asked))
    client = call.environ.get("gunicorn.socket")
    if accepted.status_code != 101 or request.method != "GET" or not client:
        raise Malformed("upgrade_expected")
    follow, move = streams.routes.expects("streamTable"), play.routes.expects("move")
    features = Features(access, commands, updates, subscriptions, player_streams, feed, admission, follow, move)
    client.hand_over(lambda connection: Session(call, features, connection).run())
    return Response(status=101, headers=[each for each in accepted.headers.raw_items() if each[0] != "Date"])
