"""Cards shown side by side, each with a caption."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ui.window.language import number
from ui.window.theme import colours
from ui.window.widgets import image_of
from vision.types import Picture

SHOWN = QSize(75, 105)  # A dozen fit without scrolling.
THUMBNAIL = QSize(180, 252)  # Sharp on a high-density screen.


def thumbnail(face: Picture, copies: int = 1) -> QIcon:
    """The face with round corners and, if there are several, their number."""
    smooth = Qt.TransformationMode.SmoothTransformation
    scaled = image_of(face).scaled(THUMBNAIL, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
    pixmap = QPixmap(THUMBNAIL)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours().line))
        painter.setBrush(QBrush(scaled))
        painter.drawRoundedRect(QRectF(pixmap.rect()), 12, 12)
        if copies > 1:
            badge = QRectF(4, THUMBNAIL.height() - 54, 78, 50)
            painter.setBrush(QColor(colours().ground))
            painter.drawRoundedRect(badge, 16, 16)
            font = painter.font()
            font.setPixelSize(32)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(colours().text))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, f"×{number(copies)}")
    icon = QIcon(pixmap)
    # Qt would tint a chosen or waiting card, and colour is how some cards differ.
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    icon.addPixmap(pixmap, QIcon.Mode.Disabled)
    return icon


class FaceGrid(QListWidget):
    def __init__(self, title: str, when_empty: str = "") -> None:
        super().__init__()
        self.when_empty = when_empty
        self.setAccessibleName(title)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(SHOWN)
        self.setGridSize(self.iconSize() + QSize(34, 40))
        self.setStyleSheet("QListWidget { font-size: 14px; } QListWidget::item { padding: 5px 0; }")

    def show_cards(self, cards: Iterable[tuple[QIcon, str]]) -> None:
        scrolled = self.verticalScrollBar().value()
        self.clear()
        for icon, caption in cards:
            item = QListWidgetItem(icon, caption)
            item.setSizeHint(self.gridSize() - QSize(4, 4))
            self.addItem(item)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(50, 0, -50, 0), flags, self.when_empty)
