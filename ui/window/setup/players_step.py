"""Names, seats and teams."""

from functools import partial
from math import dist

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from referee.names import fold
from referee.values import MAX_NAME_CHARACTERS
from tableref.live.table import SEATS_APART
from ui.window.language import named, number, tr
from ui.window.setup.draft import Draft, Seat
from ui.window.setup.seat_map import SeatMap, team_title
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

SAME_ARM = 0.06  # Of the picture. A reach this near a seat just taken is that player's arm again.


class PlayersStep(QWidget):
    def __init__(self, draft: Draft, viewfinder: Viewfinder) -> None:
        super().__init__()
        self.draft, self.viewfinder = draft, viewfinder
        self.names: list[QLineEdit] = []
        self._teams: list[QLabel] = []
        self._reaching: int | None = None  # Whose arm is awaited.
        self._counts, self._list = row(spacing=4), column(spacing=6)
        self.map, self.hint = SeatMap(draft), label(role="lead", wrap=True)
        self.map.moved.connect(self._show_seats)
        self.reach = button("", self._toggle_reaching)
        head = row(label(tr("Players"), "heading"), STRETCH, self._counts)
        names = panel(column(head, scrolling(column(self._list, STRETCH)), margin=16))
        seats = shared(column(self.map, shared(row(self.hint, self.reach), 1)), 1)
        self.setLayout(shared(row(names, seats, spacing=20), 2, 3))
        viewfinder.looked.connect(self._look)

    def refresh(self) -> None:
        counts = self.draft.game.player_counts
        empty(self._counts)
        buttons = [button(number(count), partial(self._seat, count)) for count in counts]
        one_of(buttons, counts.index(len(self.draft.seats)))
        self._counts.addLayout(row(*buttons, spacing=4))
        preview = self.viewfinder.preview
        self.reach.setVisible(preview is not None and preview.source.live)
        self.viewfinder.show_in(self.map)
        self._list_names()

    def complaint(self) -> str:
        """What stands in the way of playing, if it is something here."""
        for index, seat in enumerate(self.draft.seats):
            name = self.draft.name_of(seat)
            for other in self.draft.seats[:index]:
                if fold(self.draft.name_of(other)) == fold(name):
                    return tr("Two players are called {name}.", name=named(name))
                if dist(other.at, seat.at) < SEATS_APART:
                    return tr("{name} sits in someone else's place.", name=named(name))
        return ""

    def _seat(self, count: int) -> None:
        self.draft.seat(count)
        self._list_names()

    def _list_names(self) -> None:
        empty(self._list)
        self.names, self._teams, self._reaching = [], [], None
        for index, seat in enumerate(self.draft.seats, 1):
            name, team = QLineEdit(seat.name, maxLength=MAX_NAME_CHARACTERS), label(role="muted")
            name.setPlaceholderText(tr("Player {number}", number=index))
            name.setAccessibleName(name.placeholderText())
            name.setAlignment(leading())
            name.setProperty("large", True)
            name.textEdited.connect(partial(self._rename, seat))
            name.returnPressed.connect(name.focusNextChild)
            self._list.addLayout(shared(row(name, team), 1))
            self.names.append(name)
            self._teams.append(team)
        self._show_seats()
        self.names[0].setFocus()

    def _rename(self, seat: Seat, name: str) -> None:
        seat.name = name
        self._show_seats()

    def _show_seats(self) -> None:
        draft = self.draft
        awaited = None if self._reaching is None else draft.seats[self._reaching]
        for seat, shown in zip(draft.seats, self._teams, strict=True):
            team = draft.team_of(seat)
            shown.setText("" if team is None else team_title(team))
        self.map.show_seats(awaited)
        self.reach.setText(tr("Stop") if awaited else tr("Seat by reaching in"))
        if awaited:
            self.hint.setText(tr("{player}, reach into the middle.", player=named(draft.name_of(awaited))))
        elif self.viewfinder.preview:
            self.hint.setText(tr("Drag each name to where that player's arm comes in."))
        else:
            self.hint.setText(tr("Drag each name to where that player sits."))

    def _toggle_reaching(self) -> None:
        self._reaching = 0 if self._reaching is None else None
        self._show_seats()

    def _look(self) -> None:
        preview = self.viewfinder.preview
        if self.isVisible():
            self.viewfinder.show_in(self.map)
        while preview and not preview.reaches.empty():
            at, index, seats = preview.reaches.get(), self._reaching, self.draft.seats
            if index is not None and all(dist(at, seat.at) > SAME_ARM for seat in seats[:index]):
                self._reaching = index + 1 if index + 1 < len(seats) else None
                self.map.move_seat(seats[index], *at)
