"""The games that the service hosts."""

from service.games.game import Game
from service.games.mediatore.game import MediatoreGame
from service.games.mei.game import MeiGame

GAMES: dict[str, Game] = {game.name: game for game in (MediatoreGame(), MeiGame())}
