"""A game's rules on one page."""

from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from ui.window.boards.board import Board
from ui.window.language import tr
from ui.window.sheet import Sheet
from ui.window.widgets import STRETCH, column, label, panel, scrolling

COLUMNS = 3


def show_rules(over: QWidget, board: Board[Any]) -> None:
    grid = QGridLayout()
    grid.setSpacing(12)
    grid.setContentsMargins(0, 0, 0, 0)
    for index, (heading, paragraph) in enumerate(board.rules()):
        words = column(
            label(heading, "call"), label(paragraph, "reading", wrap=True), STRETCH, margin=16, spacing=4
        )
        grid.addWidget(panel(words), *divmod(index, COLUMNS))
        grid.setColumnStretch(index % COLUMNS, 1)
        grid.setRowStretch(index // COLUMNS, 1)
    Sheet(over, tr(board.header.game.title), large=True).fill(scrolling(grid))
