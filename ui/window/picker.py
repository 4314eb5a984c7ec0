"""The sheet that plays a script: one short question at a time, with large buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSpinBox, QWidget

from ui.window.choices import CardButton, ChoiceButton
from ui.window.faces import Faces
from ui.window.language import listed, tr
from ui.window.scripts import Asking, Choice, Numbers, Pick, keys_for
from ui.window.sheet import Sheet
from ui.window.widgets import (
    STRETCH,
    button,
    label,
    row,
    scrolling,
    shared,
    short,
)

T = TypeVar("T")
LONGEST_QUESTION = 80  # Letters. A very long name must not push the sheet out of the window.
MOST_ROWS_UNSCROLLED = 3
MOST_NUMBER_ROWS_UNSCROLLED = 6


def ask(
    over: QWidget,
    script: Asking[T],
    done: Callable[[T], object],
    faces: Faces | None = None,
    players: Sequence[str] = (),
) -> None:
    """`done` is not called if the sheet is closed first."""
    try:
        step = next(script)
    except StopIteration as end:
        done(end.value)
    else:
        Picker(over, script, done, faces, players).show_step(step)


def ask_once(over: QWidget, step: Pick, done: Callable[[Any], object], faces: Faces | None = None) -> None:
    def script() -> Asking[Any]:
        return (yield step)

    ask(over, script(), done, faces)


def scrolled(grid: QGridLayout) -> QScrollArea:
    area = scrolling(grid)
    area.setMinimumSize(grid.sizeHint().width() + 16, 460)
    return area


class NumberBox(QSpinBox):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.interpretText()
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def take_over(self) -> None:
        self.setFocus()
        self.selectAll()
        if (
            (grid := self.parentWidget())
            and (port := grid.parentWidget())
            and isinstance(area := port.parentWidget(), QScrollArea)
        ):
            area.ensureWidgetVisible(self)


class Picker(Sheet):
    def __init__(
        self,
        over: QWidget,
        script: Asking[T],
        done: Callable[[T], object],
        faces: Faces | None,
        players: Sequence[str],
    ) -> None:
        super().__init__(over)
        self._script, self._done, self._faces, self._players = script, done, faces, players

    def show_step(self, step: Pick | Numbers) -> None:
        self.title.setText(short(step.question, LONGEST_QUESTION))
        if isinstance(step, Numbers):
            self._show_numbers(step)
        else:
            self._show_pick(step)

    def _answer(self, answer: object) -> None:
        try:
            self.show_step(self._script.send(answer))
        except StopIteration as end:
            self.dismiss()
            self._done(end.value)

    def _show_pick(self, step: Pick) -> None:
        picked: list[Choice] = []
        so_far = label("", "lead", wrap=True)

        def finish() -> None:
            self._answer([choice.value for choice in picked])

        def choose(choice: Choice) -> None:
            if not step.several:
                return self._answer(choice.value)
            picked.append(choice)
            so_far.setText(listed(each.title for each in picked))
            return finish() if len(picked) == step.several else None

        grid = self._grid(step, choose)
        foot = [shared(row(so_far, button(tr("Done"), finish, "primary")), 1)] if step.several else []
        self.fill(scrolled(grid) if len(step.rows) > MOST_ROWS_UNSCROLLED else grid, *foot)

    def _grid(self, step: Pick, choose: Callable[[Choice], None]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setContentsMargins(0, 0, 0, 0)
        widest = max(map(len, step.rows), default=1)
        for down, choices in enumerate(step.rows):
            if step.row_titles:
                grid.addWidget(label(step.row_titles[down], "heading"), 2 * down, 0, 1, widest)
            named = [choice.player for choice in choices]
            is_wrapped = any(named) and not step.row_titles  # One list of players, too long for a row.
            keys = keys_for(named, self._players, 0 if is_wrapped and self._players else down)
            for across, (choice, key) in enumerate(zip(choices, keys, strict=True)):
                pressed = partial(choose, choice)
                made: ChoiceButton
                if choice.card and self._faces:
                    height = 160 if len(step.rows) <= 2 and widest <= 8 else 112
                    made = CardButton(choice.title, key, pressed, self._faces, choice.card, height)
                else:
                    made = ChoiceButton(choice.title, key, pressed)
                grid.addWidget(made, 2 * down + 1, across)
        return grid

    def _show_numbers(self, step: Numbers) -> None:
        grid = QGridLayout()
        grid.setSpacing(12)
        for across, title in enumerate(step.column_titles, 1):
            grid.addWidget(label(title, "muted", centred=True), 0, across)
        boxes: list[list[NumberBox]] = []
        for down, (title, given) in enumerate(zip(step.row_titles, step.given, strict=True), 1):
            grid.addWidget(label(short(title, 24), "heading"), down, 0)
            boxes.append([])
            for across, value in enumerate(given):
                box = NumberBox(minimum=step.least, maximum=step.most, value=value)
                box.setAlignment(Qt.AlignmentFlag.AlignCenter)
                box.setProperty("large", True)
                box.setAccessibleName(f"{title}: {step.column_titles[across]}")
                grid.addWidget(box, down, across + 1)
                boxes[-1].append(box)
        done = button(
            tr("Done"),
            lambda: self._answer([[box.value() for box in it] for it in boxes]),
            "primary",
        )
        in_order = [box for line in boxes for box in line]
        for box, following in pairwise(in_order):
            box.entered.connect(following.take_over)
        in_order[-1].entered.connect(done.click)
        self.fill(scrolled(grid) if len(boxes) > MOST_NUMBER_ROWS_UNSCROLLED else grid, row(STRETCH, done))
        in_order[0].take_over()
