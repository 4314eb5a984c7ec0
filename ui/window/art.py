"""Small drawings, by code, so that they follow the theme and stay sharp on any screen."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ui.window.theme import colours

Sketch = Callable[[QPainter], None]
NO_PEN = Qt.PenStyle.NoPen
PAPER = "#fbf6ea"
INK = "#2a2620"
WOOD = "#b9834f"
BOOKS = ("#d8604c", "#4f8fc0", "#e9b949", "#6aa883")


class Drawing(QWidget):
    """Shows a sketch made on a canvas of `width` by `height` units, as large as fits."""

    def __init__(self, sketch: Sketch, width: int = 100, height: int = 100, size: int = 0) -> None:
        super().__init__()
        self.sketch = sketch
        self.canvas = QSize(width, height)
        if size:
            self.setFixedSize(size * width // height, size)
        else:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            self.setMinimumSize(width * 3 // 4, height * 3 // 4)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_in(painter, self.sketch, QRectF(self.rect()), self.canvas.width(), self.canvas.height())


def draw_in(painter: QPainter, sketch: Sketch, box: QRectF, width: int = 100, height: int = 100) -> None:
    scale = min(box.width() / width, box.height() / height)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-width / 2, -height / 2)
    painter.setPen(NO_PEN)
    sketch(painter)
    painter.restore()


def icon_of(sketch: Sketch) -> QIcon:
    pixmap = QPixmap(256, 256)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_in(painter, sketch, QRectF(pixmap.rect()))
    return QIcon(pixmap)


def points(*numbers: float) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])


def polygon(painter: QPainter, colour: str | QColor, *numbers: float) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon(points(*numbers))


def block(painter: QPainter, colour: str, x: float, y: float, w: float, h: float, radius: float = 2) -> None:
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(QRectF(x, y, w, h), radius, radius)


def disc(painter: QPainter, colour: str, x: float, y: float, across: float, down: float = 0) -> None:
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(x, y), across, down or across)


def stroke(painter: QPainter, colour: str, width: float, *numbers: float) -> None:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(points(*numbers))
    painter.setPen(NO_PEN)


def cheese(painter: QPainter) -> None:
    polygon(painter, "#ffe08a", 5, 48, 66, 16, 84, 26, 95, 44)
    polygon(painter, "#f5b426", 5, 48, 95, 44, 95, 80, 5, 86)
    for x, y, radius in ((24, 66, 8), (54, 71, 6), (76, 58, 7), (45, 55, 3.5), (84, 73, 3)):
        disc(painter, "#cf8a12", x, y, radius)
    disc(painter, "#f0bd4a", 62, 33, 8, 3.5)


def keycap(letter: str) -> Sketch:
    def sketch(painter: QPainter) -> None:
        block(painter, colours().ground, 2, 2, 96, 96, 24)
        font = painter.font()
        font.setPixelSize(60)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(colours().muted))
        painter.drawText(QRectF(0, -30, 100, 160), Qt.AlignmentFlag.AlignCenter, letter)

    return sketch


def pointer(colour: str) -> Sketch:
    """Points the way that the language reads."""
    near, far = (82, 14) if QApplication.isRightToLeft() else (18, 86)
    return lambda painter: polygon(painter, colour, near, 12, far, 50, near, 88)


def tick(colour: str) -> Sketch:
    return lambda painter: stroke(painter, colour, 16, 14, 54, 40, 78, 86, 24)


def warning_sign(painter: QPainter) -> None:
    disc(painter, colours().foul, 50, 50, 46)
    stroke(painter, colours().ground, 13, 50, 25, 50, 54)
    disc(painter, colours().ground, 50, 75, 7.5)


def shield(painter: QPainter) -> None:
    outline = QPainterPath(QPointF(50, 6))
    outline.quadTo(68, 20, 88, 20)
    outline.quadTo(92, 74, 50, 96)
    outline.quadTo(8, 74, 12, 20)
    outline.quadTo(32, 20, 50, 6)
    painter.fillPath(outline, QColor("#4f8fc0"))
    disc(painter, PAPER, 50, 48, 24, 15)
    disc(painter, INK, 50, 48, 9)


def crown(painter: QPainter) -> None:
    polygon(painter, "#f5b426", 14, 76, 6, 30, 32, 50, 50, 16, 68, 50, 94, 30, 86, 76)
    block(painter, "#cf8a12", 14, 76, 72, 11, 3)
    for x, y in ((7, 29), (50, 15), (93, 29)):
        disc(painter, "#ffe08a", x, y, 6.5)


def two_cards(painter: QPainter) -> None:
    for angle, x, colour in ((-14, 36, "#d8604c"), (10, 60, PAPER)):
        painter.save()
        painter.translate(x, 50)
        painter.rotate(angle)
        block(painter, INK, -27.5, -39.5, 55, 79, 8)
        block(painter, colour, -26, -38, 52, 76, 7)
        if colour == PAPER:
            draw_in(painter, cheese, QRectF(-20, -20, 40, 40))
        painter.restore()


def webcam(painter: QPainter) -> None:
    tint = colours()
    block(painter, tint.muted, 45, 68, 10, 16)
    block(painter, tint.muted, 26, 82, 48, 9, 4.5)
    disc(painter, tint.accent, 50, 42, 33)
    disc(painter, INK, 50, 42, 19)
    disc(painter, "#4f8fc0", 50, 42, 10)
    disc(painter, PAPER, 55, 37, 3.5)


def play_sign(painter: QPainter) -> None:
    disc(painter, "#6aa883", 50, 50, 40)
    polygon(painter, PAPER, 39, 30, 72, 50, 39, 70)


def film(painter: QPainter) -> None:
    block(painter, "#4f8fc0", 8, 18, 84, 64, 8)
    block(painter, PAPER, 27, 28, 46, 44, 4)
    for y in (26, 39, 52, 65):
        for x in (13, 78):
            block(painter, PAPER, x, y, 9, 8)


def score_pad(painter: QPainter) -> None:
    block(painter, "#d8604c", 16, 10, 62, 80, 7)
    block(painter, PAPER, 21, 22, 52, 63, 3)
    for x in (32, 42, 52, 62):
        stroke(painter, INK, 3.5, x, 38, x, 68)
    stroke(painter, INK, 3.5, 27, 62, 67, 44)


def bars(painter: QPainter) -> None:
    for x, height, colour in ((12, 42, BOOKS[1]), (39, 70, BOOKS[2]), (66, 28, BOOKS[0])):
        block(painter, colour, x, 86 - height, 23, height, 4)


def again(painter: QPainter) -> None:
    disc(painter, colours().accent, 50, 50, 40)
    disc(painter, PAPER, 50, 50, 31)
    stroke(painter, INK, 6, 50, 30, 50, 51, 64, 60)


def table_under(painter: QPainter, lens_x: float, lens_y: float) -> None:
    """A table from the side, with cards, and what a lens sees of it. The canvas is 200 by 130."""
    view = QColor(colours().accent)
    view.setAlpha(70)
    polygon(painter, view, lens_x, lens_y, 76, 112, 172, 112)
    block(painter, WOOD, 4, 112, 192, 8, 3)
    for x in (18, 174):
        block(painter, WOOD, x, 118, 8, 12, 0)
    for x, colour in ((92, BOOKS[0]), (115, BOOKS[1]), (138, BOOKS[3])):
        block(painter, colour, x, 108, 18, 4, 1)


def phone(painter: QPainter, x: float, y: float, angle: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    disc(painter, colours().accent, 0, 4, 3.5)
    block(painter, colours().text, -30, -3, 36, 6, 3)
    painter.restore()


def mount_on_lamp(painter: QPainter) -> None:
    table_under(painter, 124, 30)
    tint = colours()
    block(painter, tint.muted, 14, 105, 40, 7, 3)
    stroke(painter, tint.muted, 4.5, 34, 106, 24, 46, 92, 10, 120, 14)
    disc(painter, BOOKS[0], 24, 46, 5.5)
    disc(painter, BOOKS[0], 92, 10, 5.5)
    disc(painter, tint.accent, 124, 28, 5)
    block(painter, tint.text, 111, 12, 26, 15, 6)


def mount_on_books(painter: QPainter) -> None:
    table_under(painter, 57, 30)
    for level, (x, width) in enumerate(((10, 54), (13, 48), (9, 52), (14, 46), (11, 50), (13, 47))):
        block(painter, BOOKS[level % 4], x, 101 - 11.5 * level, width, 11)
        block(painter, PAPER, x + 6, 105.5 - 11.5 * level, width - 26, 2, 1)
    block(painter, colours().muted, 25, 26, 16, 17, 3)
    phone(painter, 56, 22, -42)


def mount_on_broom(painter: QPainter) -> None:
    table_under(painter, 124, 25)
    for x in (12, 174):
        for level in range(3):
            block(painter, BOOKS[(level + x) % 4], x, 83 - 30 * level + 0.5, 18, 28.5)
    stroke(painter, WOOD, 4.5, 4, 20, 196, 20)
    phone(painter, 124, 19, 0)
    for x in (101, 113):
        stroke(painter, BOOKS[0], 2.5, x, 14, x, 24)
