"""Names, seats and teams."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QLabel, QLineEdit, QWidget

from referee.values import MAX_NAME_CHARACTERS
from ui.window.language import number, tr
from ui.window.setup.deck_chooser import DeckChooser
from ui.window.setup.draft import Draft, Seat
from ui.window.setup.seat_map import team_title
from ui.window.setup.seating import Seating
from ui.window.viewfinder import Viewfinder
from ui.window.widgets import (
    STRETCH,
    button,
    column,
    empty,
    label,
    leading,
    one_of,
    panel,
    row,
    scrolling,
    shared,
)


class NameBox(QLineEdit):
    """The first click selects the name, so that typing replaces last night's player."""

    def __init__(self, name: str, known: Sequence[str]) -> None:
        super().__init__(name, maxLength=MAX_NAME_CHARACTERS)
        self._is_first_click = True
        completer = QCompleter(list(known), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        self.setAlignment(leading())
        self.setProperty("large", True)
        self.returnPressed.connect(self.focusNextChild)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._is_first_click:
            self._is_first_click = False
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._is_first_click = True


class PlayersStep(QWidget):
    def __init__(self, draft: Draft, viewfinder: Viewfinder, known: Sequence[str]) -> None:
        """Names are completed from those that are `known`."""
        super().__init__()
        self.draft, self.viewfinder, self._known = draft, viewfinder, known
        self.names: list[QLineEdit] = []
        self._teams: list[QLabel] = []
        self._counts, self._list = row(spacing=4), column(spacing=6)
        self.seating, self.deck = Seating(draft), DeckChooser(draft)
        self.map = self.seating.map
        self.map.moved.connect(self._show_teams)
        head = row(label(tr("Players"), "heading"), STRETCH, self._counts)
        names = panel(
            shared(column(head, scrolling(column(self._list, STRETCH)), self.deck, margin=16), 0, 1)
        )
        self.setLayout(shared(row(names, self.seating, spacing=20), 2, 3))
        self._has_camera = False
        viewfinder.looked.connect(self._look)

    def refresh(self) -> None:
        counts = self.draft.game.player_counts
        empty(self._counts)
        buttons = [button(number(count), partial(self._seat, count)) for count in counts]
        one_of(buttons, counts.index(len(self.draft.seats)))
        self._counts.addLayout(row(*buttons, spacing=4))
        self.deck.refresh()
        self._list_names()

    def _seat(self, count: int) -> None:
        self.draft.seat(count)
        self._list_names()

    def _list_names(self) -> None:
        empty(self._list)
        self.names, self._teams = [], []
        for index, seat in enumerate(self.draft.seats, 1):
            name, team = NameBox(seat.name, self._known), label(role="muted")
            name.setPlaceholderText(tr("Player {number}", number=index))
            name.setAccessibleName(name.placeholderText())
            name.textChanged.connect(partial(self._rename, seat))
            self._list.addLayout(shared(row(name, team), 1))
            self.names.append(name)
            self._teams.append(team)
        self._begin_seating()
        self._show_teams()
        self.names[0].setFocus()

    def _begin_seating(self) -> None:
        preview = self.viewfinder.preview
        self._has_camera = preview is not None
        self.viewfinder.show_in(self.map)
        self.seating.begin(preview.source if preview else None)

    def _rename(self, seat: Seat, name: str) -> None:
        seat.name = name
        self.seating.show_seats()

    def _show_teams(self) -> None:
        for seat, shown in zip(self.draft.seats, self._teams, strict=True):
            team = self.draft.team_of(seat)
            shown.setText("" if team is None else team_title(team))

    def _look(self) -> None:
        if self.isVisible():
            self.viewfinder.show_in(self.map)
            if not self._has_camera:
                self._begin_seating()
        if preview := self.viewfinder.preview:
            self.seating.follow(preview.reaches)
