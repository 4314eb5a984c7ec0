"""What the window knows of each game: one module each."""

from typing import Any

from ui.window.boards.board import Board
from ui.window.boards.cockroach_poker import PokerBoard
from ui.window.boards.mooshtatil import MooshtatilBoard
from ui.window.boards.moth import MothBoard

BOARDS: dict[str, type[Board[Any]]] = {
    "mooshtatil": MooshtatilBoard,
    "moth": MothBoard,
    "cockroach-poker": PokerBoard,
}
