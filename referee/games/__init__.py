"""The games. Each is one folder: its events, state, rules, messages and interpreter."""

from typing import Any

from referee.game import Game
from referee.games.cockroach_poker import COCKROACH_POKER
from referee.games.mooshtatil import MOOSHTATIL
from referee.games.moth import MOTH
from referee.games.slapjack import SLAPJACK
from referee.names import Choices

GAMES: dict[str, Game[Any]] = {game.name: game for game in (MOOSHTATIL, MOTH, COCKROACH_POKER, SLAPJACK)}


def game_named(name: str) -> Game[Any]:
    return GAMES[Choices("game", GAMES).pick(name)]
