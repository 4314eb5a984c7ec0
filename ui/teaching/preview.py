"""The camera's picture, small, to lay cards out by."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPen, QPixmap, QShowEvent
from PySide6.QtWidgets import QLabel

from ui.window.language import tr
from ui.window.theme import colours
from ui.window.widgets import image_of
from vision.types import Picture, Quad

Camera = Callable[[], Picture | None]  # Gives its latest picture.

REFRESH_MILLISECONDS = 100
OUTLINED_MILLISECONDS = 6000  # Long enough to see whether a card was missed, before the next are laid.


class Preview(QLabel):
    has_picture = Signal(bool)

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self.setProperty("role", "muted")
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedSize(260, 195)
        self._camera = camera
        self._outlines: Sequence[Quad] = ()
        self._outlined = QTimer(self, interval=OUTLINED_MILLISECONDS, singleShot=True)
        self._refresh = QTimer(self, interval=REFRESH_MILLISECONDS)
        self._refresh.timeout.connect(self._show_camera)

    def outline(self, cards: Sequence[Quad]) -> None:
        self._outlines = cards
        self._outlined.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_camera()
        self._refresh.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._refresh.stop()

    def _show_camera(self) -> None:
        picture = self._camera()
        self.has_picture.emit(picture is not None)
        if picture is None:
            self.setText(tr("No camera picture. A phone photo of many cards does as well."))
            return
        ratio = self.devicePixelRatioF()
        size = self.size() * ratio
        step = max(1, picture.shape[1] // size.width())
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image_of(picture[::step, ::step]).scaled(size, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        scale = image.width() / picture.shape[1]
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().accent), 3 * ratio))
            for quad in self._outlines if self._outlined.isActive() else ():
                painter.drawPolygon([QPointF(x, y) for x, y in (quad * scale).tolist()])
        image.setDevicePixelRatio(ratio)
        self.setPixmap(QPixmap.fromImage(image))
