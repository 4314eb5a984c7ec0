"""The live picture. Only the piles or the nest may be seen, so it closes in on them."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from referee.zones import Zone
from tableref.live.masking import CLOTH
from tableref.live.snapshot import Snapshot, View
from ui.window.canvas import Box, Canvas
from ui.window.language import tr
from ui.window.picture import MOST_PIXELS, PictureView
from ui.window.widgets import image_of
from ui.window.wording import card_title

MOST_ZOOM = 2.4  # Beyond it a webcam's picture is a blur.
RIM = (64, 36)  # Across and down, in units of the canvas: the room for the seats' names.
EASING = 0.18  # The share of the way to a new framing that each frame goes.
STEADY = 0.07  # Of the picture: zones that stay within this of the framing do not move it.


class LiveView(PictureView):
    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._aim: Box | None = None  # The part of the picture to frame, in fractions...
        self._framed = Box(0, 0, 1, 1)  # ...and how far the framing has got.

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._view = view = snapshot.view
        self.seats, self.turn = snapshot.table.seats, snapshot.state.turn
        self.caption = tr("Paused") if snapshot.paused else "" if view else tr("Starting…")
        self.cards = [(card_title(name) if name else "", quad) for name, quad in view.cards()] if view else []
        if view:
            wanted = around(view.zones)
            if self._aim is None:
                self._aim = self._framed = wanted
            elif max(abs(new - old) for new, old in zip(wanted, self._aim, strict=True)) > STEADY:
                self._aim = wanted
            steps = zip(self._framed, self._aim, strict=True)
            self._framed = Box(*(now + EASING * (aim - now) for now, aim in steps))
        self.update()

    def paint_picture(self, canvas: Canvas) -> tuple[Box, Box]:
        whole, framed = canvas.whole, self._framed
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
