"""The name of a pile or of the nest on the live picture. Dragging it pins that zone."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from referee.zones import MIDDLE, Point
from ui.window.language import later, tr
from ui.window.widgets import Button

TITLES = {"discard": later("Discard pile"), "draw": later("Draw pile"), "nest": later("The nest")}
KEY_STEP = 0.03  # Of the picture.
WAYS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class ZoneChip(Button):
    dropped = Signal(str, object)  # The zone's name, and the point.

    def __init__(self, parent: QWidget, name: str, point_under: Callable[[QPointF], Point]) -> None:
        """`point_under` gives the point of the picture that is shown at a place in the parent."""
        super().__init__(parent)
        self.name, self._point_under = name, point_under
        self.at: Point = MIDDLE
        self.dragged_to: QPointF | None = None  # In the parent.
        self._pressed_at = QPointF()
        self.setText(tr(TITLES[name]))
        self.setStyleSheet("font-size: 13px; padding: 2px 8px; min-height: 0;")
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a drag, the match's keys go on working.
        self.setToolTip(tr("Drag this to where it lies, or move it with the arrow keys."))
        self.setAccessibleDescription(self.toolTip())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = self.mapToParent(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = self.mapToParent(event.position())
        is_drag = (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if event.buttons() & Qt.MouseButton.LeftButton and (is_drag or self.dragged_to is not None):
            self.dragged_to = at
            if parent := self.parentWidget():
                parent.update()

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        if self.dragged_to is not None:
            self._drop(*self._point_under(self.dragged_to))
            self.dragged_to = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := WAYS.get(Qt.Key(event.key())):
            self._drop(self.at[0] + way[0] * KEY_STEP, self.at[1] + way[1] * KEY_STEP)
        else:
            super().keyPressEvent(event)

    def _drop(self, x: float, y: float) -> None:
        self.dropped.emit(self.name, tuple(round(min(max(it, 0.0), 1.0), 3) for it in (x, y)))
