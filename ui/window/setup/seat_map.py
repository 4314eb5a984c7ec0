"""The table from above, with a name at each seat that can be dragged round it."""

from math import cos, sin

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent

from ui.window.canvas import Box
from ui.window.language import tr
from ui.window.picture import PictureView
from ui.window.setup.draft import Draft, Seat, bearing, on_the_edge
from ui.window.widgets import Button, short

KEY_STEP = 0.12  # Radians round the table, for one press of an arrow key.


class SeatMap(PictureView):
    moved = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.chips: list[SeatChip] = []

    def show_seats(self, awaited: Seat | None = None) -> None:
        if [chip.seat for chip in self.chips] != self.draft.seats:
            for chip in self.chips:
                chip.hide()
                chip.deleteLater()
            self.chips = [SeatChip(self, seat) for seat in self.draft.seats]
        for chip in self.chips:
            name, team = (
                short(self.draft.name_of(chip.seat), 33 - 2 * len(self.chips)),
                self.draft.team_of(chip.seat),
            )
            chip.setText(name if team is None else f"{name}\n{team_title(team)}")
            chip.setChecked(chip.seat is awaited)
            chip.adjustSize()
            chip.show()
        self._place_chips()

    def move_seat(self, seat: Seat, x: float, y: float) -> None:
        seat.at, self.draft.is_seated = on_the_edge(x, y), True
        self.moved.emit()

    def frame(self) -> Box:
        return self.frame_in(Box(0, 0, self.width(), self.height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._place_chips()

    def _place_chips(self) -> None:
        frame = self.frame()
        inside = frame.inset(8)
        for chip in self.chips:
            x = frame.x + chip.seat.at[0] * frame.width - chip.width() / 2
            y = frame.y + chip.seat.at[1] * frame.height - chip.height() / 2
            chip.move(
                round(min(max(x, inside.x), inside.x + inside.width - chip.width())),
                round(min(max(y, inside.y), inside.y + inside.height - chip.height())),
            )


class SeatChip(Button):
    def __init__(self, seat_map: SeatMap, seat: Seat) -> None:
        super().__init__(seat_map)
        self.map, self.seat = seat_map, seat
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleDescription(tr("The arrow keys move this seat round the table."))

    def nextCheckState(self) -> None:
        """It is lit while its player is to reach in, and not by a click."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            at, frame = self.mapToParent(event.position()), self.map.frame()
            self.map.move_seat(self.seat, (at.x() - frame.x) / frame.width, (at.y() - frame.y) / frame.height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ways = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}
        if way := ways.get(Qt.Key(event.key())):
            angle = bearing(self.seat.at) + way * KEY_STEP
            reach = 0.5 / max(abs(cos(angle)), abs(sin(angle)))
            self.map.move_seat(self.seat, 0.5 + reach * cos(angle), 0.5 + reach * sin(angle))
        else:
            super().keyPressEvent(event)


def team_title(team: int) -> str:
    return tr("Team {number}", number=team + 1)
