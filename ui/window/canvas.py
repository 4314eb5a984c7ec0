"""Painting that grows with the window, and is mirrored for a language that reads from the right."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.window.art import INK, PAPER, Sketch, draw_in
from ui.window.faces import CARD_PROPORTION, Faces
from ui.window.language import is_right_to_left
from ui.window.theme import colours
from ui.window.wording import card_title

USUAL_WINDOW = (1280, 720)  # At this size, a unit of a canvas is a pixel.
LEAST_SHRINK = 0.55  # Text that would have to be smaller than this to fit is cut short instead.


class Box(NamedTuple):
    """`x` runs from the side where lines start."""

    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cut_start(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def cut_end(self, width: float, gap: float = 0) -> "tuple[Box, Box]":
        return self.cut_start(self.width - width - gap, gap)

    def cut_top(self, height: float, gap: float = 0) -> "tuple[Box, Box]":
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def rows(self, count: int, gap: float = 0) -> "list[Box]":
        height = (self.height - gap * (count - 1)) / count
        return [self._replace(y=self.y + index * (height + gap), height=height) for index in range(count)]

    def columns(self, count: int, gap: float = 0) -> "list[Box]":
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + index * (width + gap), width=width) for index in range(count)]

    def card_shaped(self) -> "Box":
        height = min(self.height, self.width / CARD_PROPORTION)
        return self.centred(height * CARD_PROPORTION, height)


class Canvas:
    def __init__(self, painter: QPainter, width: float, height: float, mirrored: bool) -> None:
        self.painter, self.mirrored = painter, mirrored
        self.whole = Box(0, 0, width, height)
        self.written: list[str] = []
        self._pixels = painter.deviceTransform().m22()  # In a unit.

    def rect(self, box: Box) -> QRectF:
        x = self.whole.width - box.x - box.width if self.mirrored else box.x
        return QRectF(x, box.y, box.width, box.height)

    def panel(self, box: Box, fill: str | QColor = "", line: str = "", radius: float = 14) -> None:
        self.painter.setPen(QPen(QColor(line), 2) if line else QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(QColor(fill or colours().surface))
        self.painter.drawRoundedRect(self.rect(box.inset(1)), radius, radius)

    def sketch(self, box: Box, sketch: Sketch) -> None:
        draw_in(self.painter, sketch, self.rect(box))

    def text(self, box: Box, text: str, size: float, colour: str = "", *, centred: bool = False) -> None:
        """One line, made smaller if it must be."""
        self.written.append(text)
        if (wanted := self.width_of(text, size)) > box.width:
            size *= max(LEAST_SHRINK, 0.97 * box.width / wanted)
        font = self._font(size)
        side = Qt.AlignmentFlag.AlignRight if self.mirrored else Qt.AlignmentFlag.AlignLeft
        across = Qt.AlignmentFlag.AlignHCenter if centred else side | Qt.AlignmentFlag.AlignAbsolute
        option = QTextOption(across | Qt.AlignmentFlag.AlignVCenter)
        option.setWrapMode(QTextOption.WrapMode.NoWrap)
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour or colours().text))
        shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width + 2)
        self.painter.drawText(self.rect(box.inset(0, -size)), shown, option)

    def width_of(self, text: str, size: float) -> float:
        return QFontMetricsF(self._font(size)).horizontalAdvance(text)

    def card(self, box: Box, faces: Faces, name: str | None) -> None:
        """With no name, the place where a card would lie."""
        box = box.card_shaped()
        if name is None:
            self.panel(box, colours().raised, radius=box.width / 14)
        elif face := faces.pixmap(name, box.height * self._pixels):
            self.written.append(card_title(name))
            self.painter.drawPixmap(self.rect(box), face, QRectF(face.rect()))
        else:
            self.panel(box, PAPER, colours().line, box.width / 14)
            self.text(box.inset(4), card_title(name), box.width / 5, INK, centred=True)

    def _font(self, size: float) -> QFont:
        font = QFont(self.painter.font())
        font.setPixelSize(max(1, int(size)))
        font.setWeight(QFont.Weight.Bold)
        return font


class Painted(QWidget):
    """A widget that a function paints. Its words are also given to screen readers."""

    def __init__(self, paint: Callable[[Canvas], None], mirrors: bool = True, grows: bool = True) -> None:
        super().__init__()
        self.paint, self.mirrors, self.grows = paint, mirrors, grows
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, _: QPaintEvent) -> None:
        scale = magnification(self) if self.grows else 1.0
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(scale, scale)
            mirrored = self.mirrors and is_right_to_left()
            canvas = Canvas(painter, self.width() / scale, self.height() / scale, mirrored)
            self.paint(canvas)
        if (words := "\n".join(canvas.written)) != self.accessibleDescription():
            self.setAccessibleDescription(words)


def magnification(widget: QWidget) -> float:
    window = widget.window()
    return max(0.7, min(window.width() / USUAL_WINDOW[0], window.height() / USUAL_WINDOW[1]))
