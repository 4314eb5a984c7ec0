"""Placing the seats: by dragging each name, or by each player reaching in."""

from math import dist
from queue import SimpleQueue

from PySide6.QtWidgets import QWidget

from referee.zones import Point
from ui.window.language import named, tr
from ui.window.setup.draft import Draft
from ui.window.setup.seat_map import SeatMap
from ui.window.widgets import button, column, label, row, shared
from vision.capture import Source

SAME_ARM = 0.06  # Of the picture. A reach this near a seat just taken is that player's arm again.


class Seating(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self._reaching: int | None = None  # Whose arm is awaited.
        self._has_camera = False
        self.map, self.hint = SeatMap(draft), label(role="lead", wrap=True)
        self.map.moved.connect(self.show_seats)
        self.reach = button("", self._toggle_reaching)
        self.setLayout(shared(column(self.map, shared(row(self.hint, self.reach), 1)), 1))

    def begin(self, source: Source | None) -> None:
        self._reaching, self._has_camera = None, source is not None
        self.reach.setVisible(source is not None and source.live)
        self.show_seats()

    def show_seats(self) -> None:
        draft = self.draft
        awaited = None if self._reaching is None else draft.seats[self._reaching]
        self.map.show_seats(awaited)
        self.reach.setText(tr("Stop") if awaited else tr("Seat by reaching in"))
        if awaited:
            self.hint.setText(tr("{player}, reach into the middle.", player=named(draft.name_of(awaited))))
        elif self._has_camera:
            self.hint.setText(tr("Drag each name to where that player's arm comes in."))
        else:
            self.hint.setText(tr("Drag each name to where that player sits."))

    def follow(self, reaches: SimpleQueue[Point]) -> None:
        while not reaches.empty():
            at, index, seats = reaches.get(), self._reaching, self.draft.seats
            if index is not None and all(dist(at, seat.at) > SAME_ARM for seat in seats[:index]):
                self._reaching = index + 1 if index + 1 < len(seats) else None
                self.map.move_seat(seats[index], *at)

    def _toggle_reaching(self) -> None:
        self._reaching = 0 if self._reaching is None else None
        self.show_seats()
