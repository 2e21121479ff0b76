"""The games that the service hosts."""

from service.games.game import Game
from service.games.mediatore import MediatoreGame

GAMES: dict[str, Game] = {game.name: game for game in (MediatoreGame(),)}
