"""A dialog of several pages, with slow work done aside and a line that says how it went."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget
from shiboken6 import isValid

from ui.teaching.jobs import Jobs
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.widgets import STRETCH, Button, Part, button, column, label, one_of, row, set_role, shared


class TabbedDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(1220, 660)
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self.show_failure)
        self.jobs.busy_changed.connect(self._keep_focus)
        self._had_focus: QWidget | None = None
        self.status = label(wrap=True)
        self.pages = QStackedWidget()
        self.tabs: list[Button] = []

    def lay_out(self, pages: Mapping[str, QWidget], bar: QWidget, *foot: Part) -> None:
        """`bar` stands beside the tabs. The first part of the foot gets the spare room."""
        for title, page in pages.items():
            self.pages.addWidget(page)
            self.tabs.append(button(title, partial(self.pages.setCurrentWidget, page)))
        one_of(self.tabs, 0)
        head = row(*self.tabs, STRETCH, bar, spacing=6)
        self.setLayout(shared(column(head, self.pages, shared(row(*foot), 1), margin=14, spacing=12), 0, 1))

    def tell(self, sentence: str, role: str) -> None:
        self.status.setText(sentence)
        set_role(self.status, role)

    def show_failure(self, error: Exception) -> None:
        self.tell(tr("Nothing was changed: {cause}", cause=cause(error)), "foul")

    def set_busy(self, busy: bool) -> None:
        """Nothing on the pages may change what a job is working on."""
        self.pages.setEnabled(not busy)

    def _keep_focus(self, busy: bool) -> None:
        """Qt takes the keyboard away from whatever is disabled, and does not give it back."""
        if busy:
            self._had_focus = self.focusWidget()
        self.set_busy(busy)
        if not busy and self._had_focus and isValid(self._had_focus):
            self._had_focus.setFocus()

    def done(self, result: int) -> None:
        self.jobs.stop()
        super().done(result)
