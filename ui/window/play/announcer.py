"""Which events are heard, and how."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject

from referee.calls import Call, Topic
from referee.match import Judged
from tableref.live.tally import is_misplay
from ui.window.boards.board import Board
from ui.window.language import plain
from ui.window.sounds import Loudspeaker
from ui.window.wording import worded


class Announcer(QObject):
    def __init__(self, parent: QObject, loudspeaker: Loudspeaker, board: Callable[[], Board[Any]]) -> None:
        super().__init__(parent)
        self._loudspeaker, self._board = loudspeaker, board
        self._last: tuple[str, tuple[Call, ...]] | None = None

    def hear(self, news: Sequence[Judged]) -> None:
        for judged in news:
            if self._last != (
                told := (judged.id, judged.ruling.calls)
            ):  # A card renamed is not played twice.
                self._last = told
                self._announce(judged)

    def _announce(self, judged: Judged) -> None:
        board = self._board()
        calls = board.calls(judged)
        if judged.event.stands:
            calls = [call for call in calls if not call.foul]
        elif is_misplay(judged):
            self._loudspeaker.play("foul")
        elif judged.ruling.foul:
            return  # Losing a race is ordinary play.
        elif judged.event.name in board.played:
            self._loudspeaker.play("card")
        if any(call.topic is Topic.OVER for call in calls):
            self._loudspeaker.play("win")
        if calls:
            self._loudspeaker.say(plain(" ".join(worded(call.message) for call in calls)))
