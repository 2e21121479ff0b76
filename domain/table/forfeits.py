"""What those who left a table pay those who stayed."""

from domain.game import S
from domain.table.events import ForfeitSettled
from domain.table.state import Table

# With three who stay, a deal that is forfeited then costs no more than one that is played can cost an opponent.
LARGEST_FORFEIT = 6


def forfeit_of(table: Table[S]) -> ForfeitSettled | None:
    """The forfeit that is due if the table finishes now. A house bot is paid like anybody who stays."""
    if not (table.terms.forfeit and table.leavers and table.present):
        return None
    if not (deals := table.terms.options["deals"] - table.rounds_settled):
        return None
    each, stakes, by_player = deals * table.terms.forfeit, [0] * len(table.seats), {}
    for player, seat in table.leavers.items():
        by_player[player] = -each * len(table.present)
        stakes[seat] += by_player[player]
    for stayed in table.present:
        by_player[stayed.player] = each * len(table.leavers)
        stakes[stayed.seat] += by_player[stayed.player]
    return ForfeitSettled(deals, tuple(stakes), by_player)
