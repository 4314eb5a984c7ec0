"""What the window knows of each game: a module named as the game's folder is, with its `BOARD`."""

from importlib import import_module
from typing import Any

from referee.games import GAMES
from ui.window.boards.board import Board

BOARDS: dict[str, type[Board[Any]]] = {
    name: import_module(f"{__name__}.{game.module}").BOARD for name, game in GAMES.items()
}
