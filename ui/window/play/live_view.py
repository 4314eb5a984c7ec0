"""The live picture. Only the piles or the nest may be seen, so it closes in on them."""

from collections.abc import Mapping, Sequence
from math import ceil
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPaintEvent

from referee.zones import MIDDLE, Point, Zone
from tableref.live.masking import CLOTH
from tableref.live.snapshot import Snapshot, View
from ui.window.canvas import Box, Canvas, magnification
from ui.window.language import tr
from ui.window.picture import MOST_PIXELS, ON_PICTURE, PictureView
from ui.window.play.zone_chip import ZoneChip
from ui.window.widgets import image_of
from ui.window.wording import card_title

MOST_ZOOM = 2.4  # Beyond it a webcam's picture is a blur.
RIM = (64, 36)  # Across and down, in units of the canvas: the room for the seats' names.
EASING = 0.18  # The share of the way to a new framing that each frame goes.
STEADY = 0.07  # Of the picture: zones that stay within this of the framing do not move it.
CHIP_GAP_PIXELS = 10


class LiveView(PictureView):
    pinned = Signal(str, object)  # A zone's name, and where the table has dragged it.

    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._aim: Box | None = None  # The part of the picture to frame, in fractions...
        self._framed = Box(0, 0, 1, 1)  # ...and how far the framing has got.
        self._frame = Box(0, 0, 1, 1)  # Where the whole picture lay when it was last painted, in pixels.
        self._chips: list[ZoneChip] = []
        self._pins: Mapping[str, Point] = {}

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._view = view = snapshot.view
        self.seats, self.turn = snapshot.table.seats, snapshot.state.turn
        self.caption = tr("Paused") if snapshot.paused else "" if view else tr("Starting…")
        self.cards = [(card_title(name) if name else "", quad) for name, quad in view.cards()] if view else []
        self._pins = snapshot.table.pins
        if not self._chips:
            self._chips = [ZoneChip(self, name, self.point_under) for name in snapshot.table.pinnable]
            for chip in self._chips:
                chip.dropped.connect(self.pinned)
        for chip in self._chips:
            chip.setVisible(view is not None)
        if view and self._is_dragging:  # The pile may be where nothing is shown, so every card is outlined.
            self.cards = [("", quad) for quad in view.places_of_cards()]
        elif view:
            wanted = around(view.zones)
            if self._aim is None:
                self._aim = self._framed = wanted
            elif max(abs(new - old) for new, old in zip(wanted, self._aim, strict=True)) > STEADY:
                self._aim = wanted
            steps = zip(self._framed, self._aim, strict=True)
            self._framed = Box(*(now + EASING * (aim - now) for now, aim in steps))
        self.update()

    def point_under(self, at: QPointF) -> Point:
        frame = self._frame
        return (at.x() - frame.x) / frame.width, (at.y() - frame.y) / frame.height

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._place_chips()

    @property
    def _is_dragging(self) -> bool:
        return any(chip.dragged_to is not None for chip in self._chips)

    def _place_chips(self) -> None:
        """Each stands at the top of its zone. Those that are yet to be found wait in a corner."""
        frame, waiting = self._frame, CHIP_GAP_PIXELS
        shown = self._view.zones if self._view else ()
        for chip in self._chips:
            chip.adjustSize()
            x, y = waiting + chip.width() / 2, CHIP_GAP_PIXELS + chip.height() / 2
            chip.at = self._pins.get(chip.name, MIDDLE)
            if chip.dragged_to is not None:
                x, y = chip.dragged_to.x(), chip.dragged_to.y()
            elif zones := [zone for zone in shown if zone.name == chip.name]:
                found = fmean(zone.place.x for zone in zones), fmean(zone.place.y for zone in zones)
                chip.at = self._pins.get(chip.name, found)
                x, y = frame.x + found[0] * frame.width, frame.y + around(zones).y * frame.height
                y += chip.height() / 2 + CHIP_GAP_PIXELS
            else:
                waiting += chip.width() + CHIP_GAP_PIXELS
            chip.move(
                round(min(max(x - chip.width() / 2, 0), self.width() - chip.width())),
                round(min(max(y - chip.height() / 2, 0), self.height() - chip.height())),
            )

    def paint_picture(self, canvas: Canvas) -> tuple[Box, Box]:
        whole, framed = canvas.whole, Box(0, 0, 1, 1) if self._is_dragging else self._framed
        canvas.panel(whole, QColor(*CLOTH[::-1]))
        if self._view is None:
            return whole, whole
        picture = self._view.picture(MOST_PIXELS)
        down, across = picture.shape[:2]
        room, plain = whole.inset(*RIM), min(whole.width / across, whole.height / down)
        fitting = min(room.width / (framed.width * across), room.height / (framed.height * down))
        scale = min(fitting, plain * MOST_ZOOM)
        frame = Box(
            whole.width / 2 - (framed.x + framed.width / 2) * across * scale,
            whole.height / 2 - (framed.y + framed.height / 2) * down * scale,
            across * scale,
            down * scale,
        )
        self._frame = Box(*(side * magnification(self) for side in frame))
        if self._is_dragging:
            canvas.panel(frame, QColor(*CLOTH[::-1]), ON_PICTURE.line)
        seen = around(self._view.zones)
        left, top = int(seen.x * across), int(seen.y * down)
        part = picture[top : top + ceil(seen.height * down) + 1, left : left + ceil(seen.width * across) + 1]
        target = QRectF(
            frame.x + left * scale, frame.y + top * scale, part.shape[1] * scale, part.shape[0] * scale
        )
        canvas.painter.setClipRect(QRectF(*whole.inset(5)))
        canvas.painter.drawImage(target, image_of(part))
        return frame, whole


def around(zones: Sequence[Zone]) -> Box:
    """The part of the picture that the zones take, in fractions."""
    reaches = [(it.place, it.radius * it.place.card_x, it.radius * it.place.card_y) for it in zones]
    left = min(max(0.0, min(place.x - across for place, across, _ in reaches)), 0.99)
    top = min(max(0.0, min(place.y - down for place, _, down in reaches)), 0.99)
    right = min(1.0, max(place.x + across for place, across, _ in reaches))
    bottom = min(1.0, max(place.y + down for place, _, down in reaches))
    return Box(left, top, max(0.01, right - left), max(0.01, bottom - top))
