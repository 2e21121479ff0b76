"""Plays both games through the client that openapi-python-client generates."""

import random
import sys

from mazzo_client import AuthenticatedClient, Client, models
from mazzo_client.api.play import get_events, move
from mazzo_client.api.players import register
from mazzo_client.api.tables import create_table, sit

TABLES = (models.MediatoreTable, models.MeiTable)

me = register.sync(client=Client(sys.argv[1]), body=models.PlayerName(name="generated"))
assert isinstance(me, models.PlayerWithToken)
client = AuthenticatedClient(sys.argv[1], me.token)

for terms, seating in (
    (models.NewTable(models.NewTableGame.MEDIATORE, models.MediatoreOptions(deals=2)), models.Seating()),
    (models.NewTable(models.NewTableGame.MEI), models.Seating(deck="wall")),
):
    table = create_table.sync(client=client, body=terms, mazzo_player=me.id)
    assert isinstance(table, TABLES)
    for request in [seating, *[models.Seating(bot=models.SeatingBot.STRONG)] * (len(table.seats) - 1)]:
        assert isinstance(sit.sync(table.id, client=client, body=request), TABLES)

    after, cards = 0, set()
    while table.status != "finished":
        update = get_events.sync(table.id, client=client, after=after, wait=30)
        assert isinstance(update, models.Update)
        for event in update.events:
            assert not isinstance(event, models.OtherEvent)
            if isinstance(event, models.CardPlayedEvent | models.MeiSummonedEvent):
                cards.add(event.data.card.upper())
        table, after = update.table, update.table.version
        if table.legal_moves and table.decision:
            chosen = table.legal_moves[random.randrange(len(table.legal_moves))]
            assert isinstance(move.sync(table.id, client=client, body=chosen, decision=table.decision), models.Update)
    print(type(table).__name__, table.status, bool(cards))
