"""The games. Each is one folder, with its events, state, rules, messages and model, and one line here."""

from typing import Any

from referee.decoding.model import GameModel
from referee.game import Game
from referee.games.cockroach_poker.model import CockroachPokerModel
from referee.games.mooshtatil.model import MooshtatilModel
from referee.games.moth.model import MothModel
from referee.games.slapjack.model import SlapjackModel
from referee.names import Choices

_REGISTERED: tuple[type[GameModel[Any, Any]], ...] = (
    MooshtatilModel,
    MothModel,
    CockroachPokerModel,
    SlapjackModel,
)

MODELS = {model.game.name: model for model in _REGISTERED}
GAMES: dict[str, Game[Any]] = {name: model.game for name, model in MODELS.items()}


def game_named(name: str) -> Game[Any]:
    return GAMES[Choices("game", GAMES).pick(name)]
