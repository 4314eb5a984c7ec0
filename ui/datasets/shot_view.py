"""One frame with its labels, whose corners are moved by mouse or by keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPen, QPolygonF, QTransform

from tableref.datasets.shots import Corners
from ui.window.canvas import Canvas, Painted, magnification
from ui.window.language import number
from ui.window.picture import ON_PICTURE, paint_tag
from ui.window.theme import colours

# Pixels on the screen.
GRIP = 12  # From a corner, to take hold of it.
LEAST_DRAG = 4  # Less is a click.
LEAST_NEW = 16  # Each way, for a dragged box to be a card.

LONG_STEP = 10  # Pixels of the picture that an arrow key moves by with Shift.
ARROWS = {
    int(Qt.Key.Key_Left): QPointF(-1, 0),
    int(Qt.Key.Key_Right): QPointF(1, 0),
    int(Qt.Key.Key_Up): QPointF(0, -1),
    int(Qt.Key.Key_Down): QPointF(0, 1),
}


@dataclass(frozen=True, slots=True)
class Outline:
    corners: Corners
    title: str
    dashed: bool = False


class ShotView(Painted):
    """It changes no label itself: it says what the user did, and is then shown the result."""

    picked = Signal()
    reshaped = Signal(int, object)  # An outline's place, and its new corners.
    drawn = Signal(object)  # The corners of a new card.
    entered = Signal()

    def __init__(self) -> None:
        super().__init__(self._paint, mirrors=False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.image: QImage | None = None
        self.when_empty = ""
        self.outlines: Sequence[Outline] = ()
        self.current: int | None = None
        self.zoomed = False
        self._corner: int | None = None  # The one that moves; None for the whole card.
        self._draft: list[QPointF] | None = None  # The corners while they are being moved.
        self._pressed: QPointF | None = None

    def show_outlines(self, outlines: Sequence[Outline], current: int | None) -> None:
        corner = self._corner if current == self.current else None
        self.outlines = outlines
        self.pick(current, corner)

    def pick(self, place: int | None, corner: int | None = None) -> None:
        self.current, self._corner, self._draft = place, corner, None
        self.update()
        self.picked.emit()

    def zoom(self, on: bool) -> None:
        self.zoomed = on
        self.update()

    def onto_screen(self) -> QTransform:
        """From the picture's pixels to the widget's."""
        shown = QRectF(self.image.rect() if self.image else self.rect())
        if self.zoomed and self.current is not None:
            card = QPolygonF(self._points(self.current)).boundingRect()
            room = max(card.width(), card.height()) / 3
            shown = card.adjusted(-room, -room, room, room)
        scale = min((self.width() - 2 * GRIP) / shown.width(), (self.height() - 2 * GRIP) / shown.height())
        shift = QRectF(self.rect()).center() - shown.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.image is None or event.button() != Qt.MouseButton.LeftButton:
            return
        at, onto = event.position(), self.onto_screen()
        # The picked card comes first, so that it can be mended where others overlap it.
        places = sorted(range(len(self.outlines)), key=lambda place: place != self.current)
        shapes = [(place, [onto.map(point) for point in self._points(place)]) for place in places]
        grips = [
            (place, corner)
            for place, points in shapes
            for corner, point in enumerate(points)
            if QLineF(at, point).length() <= GRIP
        ]
        bodies = [
            (place, None)
            for place, points in shapes
            if QPolygonF(points).containsPoint(at, Qt.FillRule.OddEvenFill)
        ]
        self.pick(*[*grips, *bodies, (None, None)][0])
        # Zoomed, another pick moves the picture from under the mouse.
        self._pressed = at if self.onto_screen() == onto else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start, end = self._pressed, event.position()
        if start is None or (self._draft is None and QLineF(start, end).length() < LEAST_DRAG):
            return
        back = self.onto_screen().inverted()[0]
        if self.current is not None:
            self._draft = self._moved(self._points(self.current), back.map(end) - back.map(start))
        else:
            box = back.mapRect(QRectF(start, end).normalized())
            self._draft = [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and self.current is None:
            dragged = event.position() - self._pressed
            if min(abs(dragged.x()), abs(dragged.y())) < LEAST_NEW:
                self._draft = None
        self._pressed = None
        self._let_go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():  # A key held down would vouch for frames that nobody saw.
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Space and self.outlines:
            place = (0 if shift else -1) if self.current is None else self.current
            self.pick((place + (-1 if shift else 1)) % len(self.outlines))
        elif self.current is not None and event.text().isdecimal() and int(event.text()) <= 4:
            self.pick(self.current, int(event.text()) - 1 if int(event.text()) else None)
        elif self.current is not None and event.key() in ARROWS:
            step = ARROWS[event.key()] * (LONG_STEP if shift else 1)
            self._draft = self._moved(self._draft or self._points(self.current), step)
            self.update()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and not event.isAutoRepeat():
            self._let_go()

    def _points(self, place: int) -> list[QPointF]:
        return [QPointF(x, y) for x, y in self.outlines[place].corners]

    def _moved(self, points: list[QPointF], by: QPointF) -> list[QPointF]:
        return [
            point + by if self._corner in (None, corner) else point for corner, point in enumerate(points)
        ]

    def _let_go(self) -> None:
        draft, self._draft = self._draft, None
        self.update()
        if draft:
            corners = tuple((point.x(), point.y()) for point in draft)
            if self.current is None:
                self.drawn.emit(corners)
            else:
                self.reshaped.emit(self.current, corners)

    def _paint(self, canvas: Canvas) -> None:
        canvas.panel(canvas.whole, line=colours().line if self.hasFocus() else "")
        painter = canvas.painter
        if self.image is None:
            painter.setPen(QColor(colours().muted))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(QRectF(*canvas.whole.inset(60)), flags, self.when_empty)
            return
        unit = 1 / magnification(self)
        onto = self.onto_screen() * QTransform.fromScale(unit, unit)
        painter.setClipRect(QRectF(*canvas.whole.inset(5)))
        painter.drawImage(onto.mapRect(QRectF(self.image.rect())), self.image)
        for place in sorted(range(len(self.outlines)), key=lambda place: place == self.current):
            points = (self._draft if place == self.current else None) or self._points(place)
            outline = self.outlines[place]
            self._paint_outline(canvas, [onto.map(it) for it in points], outline, place == self.current)
        if self._draft and self.current is None:
            self._paint_outline(canvas, [onto.map(it) for it in self._draft], Outline((), ""), True)

    def _paint_outline(self, canvas: Canvas, points: list[QPointF], outline: Outline, lit: bool) -> None:
        painter, frame = canvas.painter, canvas.whole.inset(5)
        ink = ON_PICTURE.accent if lit else ON_PICTURE.foul if outline.dashed else ON_PICTURE.good
        style = Qt.PenStyle.DashLine if outline.dashed else Qt.PenStyle.SolidLine
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(QColor(0, 0, 0, 150), 4), QPen(QColor(ink), 2, style)):
            painter.setPen(pen)
            painter.drawPolygon(points)
        bounds = QPolygonF(points).boundingRect()
        if not lit and bounds.intersects(QRectF(*frame)):
            paint_tag(
                canvas,
                frame,
                bounds.center().x(),
                bounds.bottom() + 12,
                outline.title,
                12,
                lit,
            )
        for corner, point in enumerate(points if lit else ()):
            painter.setPen(QPen(QColor(ON_PICTURE.ground), 1))
            painter.setBrush(QColor(ink))
            painter.drawEllipse(point, 3.5, 3.5)
            # Beside the corner, so as not to hide it.
            away = QLineF(point, point + point - bounds.center())
            away.setLength(16)
            paint_tag(canvas, frame, away.x2(), away.y2(), number(corner + 1), 11, corner == self._corner)
