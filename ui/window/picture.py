"""A camera's picture, with outlines on its cards and names at its seats."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPen, QPolygonF, QTransform

from referee.zones import Point
from tableref.live.masking import CLOTH
from ui.window.canvas import Box, Canvas, Painted
from ui.window.theme import THEMES, colours
from ui.window.widgets import short
from vision.types import Quad

ON_PICTURE = THEMES["dark"]  # A picture is no lighter in the light theme.
TAG = QColor(10, 14, 18, 205)
JPEG_NOISE = 20  # Levels of 255.
MOST_PIXELS = 1280  # Masking a larger picture for a dense screen would take time from the referee.


class PictureView(Painted):
    """Never mirrored: the table's left is on the left in every language."""

    def __init__(self) -> None:
        super().__init__(self._paint, mirrors=False)
        self.cards: Sequence[tuple[str, Quad]] = ()  # Titles, and corners as fractions of the picture.
        self.seats: Mapping[str, Point] = {}
        self.turn: Sequence[str] = ()
        self.caption = ""  # Written across the picture, or in place of it.
        self._fetch: Callable[[int], QImage] | None = None
        self._image: QImage | None = None

    def show_picture(self, fetch: Callable[[int], QImage] | None) -> None:
        """`fetch` is given the longer side that is wanted, and is not called for a picture nobody sees."""
        self._fetch, self._image = fetch, None
        self.update()

    def image(self) -> QImage | None:
        if self._image is None and self._fetch:
            self._image = self._fetch(min(MOST_PIXELS, round(self.width() * self.devicePixelRatio())))
        return self._image

    def frame_in(self, whole: Box) -> Box:
        image = self.image()
        proportion = image.width() / image.height() if image else 16 / 9
        width = min(whole.width, whole.height * proportion)
        return whole.centred(width, width / proportion)

    def paint_picture(self, canvas: Canvas) -> tuple[Box, Box]:
        """Gives where the whole picture lies, and the part of that which is shown."""
        frame, image, painter = self.frame_in(canvas.whole), self.image(), canvas.painter
        if image:
            brush, scale = QBrush(image), frame.width / image.width()
            brush.setTransform(QTransform(scale, 0, 0, scale, frame.x, frame.y))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(*frame), 14, 14)
        else:
            canvas.panel(frame, colours().felt)
        return frame, frame

    def _paint(self, canvas: Canvas) -> None:
        (frame, shown), painter = self.paint_picture(canvas), canvas.painter
        outlines = [
            QPolygonF(
                [QPointF(frame.x + x * frame.width, frame.y + y * frame.height) for x, y in quad.tolist()]
            )
            for _, quad in self.cards
        ]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(ON_PICTURE.accent), 2))
        for outline in outlines:
            painter.drawPolygon(outline)
        tagged: list[QRectF] = []
        for (title, _), outline in reversed(list(zip(self.cards, outlines, strict=True))):
            bounds, width = outline.boundingRect(), canvas.width_of(title, 13) + 10
            room = QRectF(bounds.center().x() - width / 2, bounds.bottom(), width, 20)
            if title and not any(room.intersects(other) for other in tagged):  # The upper card's name wins.
                tagged.append(room)
                paint_tag(canvas, shown, room.center().x(), room.top() + 4, title, 13)
        for name, (x, y) in self.seats.items():
            at = (shown.x + x * shown.width, shown.y + y * shown.height)
            paint_tag(canvas, shown.inset(6), *at, short(name, 14), 17, lit=name in self.turn)
        if self.caption:
            paint_tag(canvas, shown, shown.x + shown.width / 2, shown.y + shown.height / 2, self.caption, 20)


def trimmed(image: QImage) -> QImage:
    """A masked picture without the empty cloth around what it shows."""
    if image.isNull():
        return image
    rgb = image.convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(rgb.constBits(), np.uint8).reshape(rgb.height(), rgb.width(), 4)[..., :3]
    rows, columns = np.nonzero(np.abs(pixels.astype(int) - CLOTH).max(axis=2) > JPEG_NOISE)
    if not rows.size:
        return image
    shown = QRect(QPoint(int(columns.min()), int(rows.min())), QPoint(int(columns.max()), int(rows.max())))
    return image.copy(shown.adjusted(-24, -12, 24, 12) & image.rect())


def paint_tag(
    canvas: Canvas, frame: Box, x: float, y: float, text: str, size: int, lit: bool = False
) -> None:
    """Centred on a point, as far as the frame allows."""
    width, height = min(canvas.width_of(text, size) + size * 1.2, frame.width * 0.96), size * 1.7
    box = Box(
        min(max(x - width / 2, frame.x), frame.x + frame.width - width),
        min(max(y - height / 2, frame.y), frame.y + frame.height - height),
        width,
        height,
    )
    canvas.panel(box, ON_PICTURE.accent if lit else TAG, radius=height / 2)
    canvas.text(box.inset(size * 0.4, 0), text, size, ON_PICTURE.on_accent if lit else "white", centred=True)
