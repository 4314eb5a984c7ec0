"""A sheet lies over the screen until it is closed. Unlike a dialog, it is at home in a full-screen window."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow, QWidget

from ui.window.language import tr
from ui.window.widgets import STRETCH, button, column, empty, label, panel, row, shared


class Sheet(QWidget):
    closed = Signal()

    def __init__(self, over: QWidget, title: str = "", *, large: bool = False) -> None:
        window = over.window()
        assert isinstance(window, QMainWindow)
        screen = window.centralWidget()
        assert screen
        self._covered: QWidget = [screen, *sheets_of(window)][-1]
        self._had_focus = QApplication.focusWidget()
        super().__init__(window)
        self.is_open = True
        self.title = label(title, "title")
        self.body = column(spacing=14)
        head = row(self.title, STRETCH, button(tr("Close"), self.dismiss, "quiet", "Esc"), spacing=24)
        self.paper = panel(shared(column(head, self.body, margin=22, spacing=14), 0, 1), "sheet")
        if large:
            self.setLayout(column(self.paper, margin=22))
        else:
            self.paper.setMinimumWidth(520)
            self.setLayout(column(STRETCH, row(STRETCH, self.paper, STRETCH), STRETCH, margin=12))
        window.installEventFilter(self)
        self.setGeometry(window.rect())
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.show()
        self.setFocus()
        self._covered.setEnabled(False)  # Its keys are the sheet's now.

    def fill(self, *parts: QWidget | QLayout) -> None:
        self.setFocus()
        empty(self.body)
        self.body.addLayout(column(*parts, spacing=14))

    def dismiss(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        self.window().removeEventFilter(self)
        self._covered.setEnabled(True)
        still_there = (each for each in self._covered.findChildren(QWidget) if each is self._had_focus)
        next(still_there, self._covered).setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(6, 9, 12, 165))


def sheets_of(window: QWidget) -> list[Sheet]:
    """Lowest first."""
    return [child for child in window.children() if isinstance(child, Sheet) and child.is_open]


def dismiss_sheets(window: QWidget) -> None:
    for sheet in reversed(sheets_of(window)):
        sheet.dismiss()


def tell(over: QWidget, title: str, detail: str) -> None:
    Sheet(over, title).fill(label(detail, "lead", wrap=True))
