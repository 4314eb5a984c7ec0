"""What the referee asks, with the likely answers as buttons. Play goes on meanwhile."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from referee.questions import Question
from tableref.live.match import LiveMatch
from tableref.live.snapshot import Snapshot
from ui.window.boards.board import Board
from ui.window.choices import ChoiceButton, SmallCardButton
from ui.window.language import tr
from ui.window.link import Link
from ui.window.picker import ask_once
from ui.window.scripts import keys_for, pick_card
from ui.window.widgets import button, empty, image_of, label, row, shared
from ui.window.wording import PRESETS, worded

PICTURE_HEIGHT = BUTTON_HEIGHT = 66


class QuestionBar(QFrame):
    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link
        self.asked: str | None = None  # A question's id, or the preset on offer.
        self._skipped: set[str] = set()
        self._inside = row()
        self.setLayout(self._inside)
        self.setProperty("role", "asking")
        self.setContentsMargins(18, 6, 14, 6)
        self.setMinimumHeight(66)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def show_oldest(self, snapshot: Snapshot, board: Board[Any], skip: Callable[[], object]) -> None:
        """The oldest, so that the buttons do not change under a finger."""
        question = next((it for it in snapshot.questions if it.id not in self._skipped), None)
        asked = question.id if question else snapshot.better_preset
        if asked == self.asked:
            return
        self.asked = asked
        empty(self._inside)
        if question:
            self._ask(question, snapshot, board, skip)
        elif asked:
            self._offer(asked)
        if self.hasFocus() and (screen := self.parentWidget()):
            screen.setFocus()
        self.setVisible(asked is not None)

    def _ask(
        self, question: Question, snapshot: Snapshot, board: Board[Any], skip: Callable[[], object]
    ) -> None:
        def answer(choice: int) -> None:
            self.link.send(lambda match: match.answer(question.id, choice))

        def name(card: str) -> None:
            self.link.send(lambda match: match.name_card(question.id, card))

        def leave() -> None:
            self._skipped.add(question.id)
            skip()

        answers: list[QWidget] = []
        named = [each.label.arguments.get("player") for each in question.answers]
        keys = keys_for([*(it if isinstance(it, str) else None for it in named), None], board.header.players)
        for index, each in enumerate(question.answers):
            title, pressed = worded(each.label), partial(answer, index)
            if each.card:
                answers.append(SmallCardButton(title, keys[index], pressed, board.faces, each.card))
            else:
                answers.append(ChoiceButton(title, keys[index], pressed, BUTTON_HEIGHT))
        if question.track is not None:
            any_card = partial(ask_once, self, pick_card(tr("Which card?"), board.cards()), name, board.faces)
            answers.append(ChoiceButton(tr("Another…"), keys[-1], any_card, BUTTON_HEIGHT))
        if (picture := snapshot.question_pictures.get(question.id)) is not None:
            seen, density = label(), self.devicePixelRatio()
            smoothly = Qt.TransformationMode.SmoothTransformation
            pixmap = QPixmap(image_of(picture).scaledToHeight(round(PICTURE_HEIGHT * density), smoothly))
            pixmap.setDevicePixelRatio(density)
            seen.setPixmap(pixmap)
            self._inside.addWidget(seen)
        self._lay_out(worded(question.message), *answers, button(tr("Skip"), leave, "quiet"))

    def _offer(self, preset: str) -> None:
        def settle(chosen: str | None) -> None:
            self.link.send(partial(LiveMatch.settle_preset, preset=chosen))

        self._lay_out(
            tr("Those fouls are allowed by the “{preset}” rules. Switch?", preset=tr(PRESETS[preset])),
            ChoiceButton(tr("Switch and judge again"), "1", partial(settle, preset), BUTTON_HEIGHT),
            ChoiceButton(tr("Keep ours"), "2", partial(settle, None), BUTTON_HEIGHT),
        )

    def _lay_out(self, words: str, *buttons: QWidget) -> None:
        question = label(words, "call" if len(buttons) <= 5 else "heading", wrap=True)
        question.setMinimumWidth(150)
        self._inside.addLayout(shared(row(question, *buttons, spacing=6), 1), 1)
