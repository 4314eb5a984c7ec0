"""The code that a phone scans, what to check when none comes, and who has come."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from tableref.phones.guests import Guest
from tableref.phones.qr import modules
from ui.window.language import later, number, tr
from ui.window.widgets import STRETCH, button, column, empty, label, panel, row, scrolling, shared, short

if TYPE_CHECKING:
    from tableref.phones.server import Site

LOOK_MILLISECONDS = 200
PATIENCE_SECONDS = 20.0  # Time to find the phone and scan.
MOVE_SECONDS = 3.0  # Between looks at whether this machine has joined another network.
CODE_PIXELS = 300
CHECKS = (
    later("Is the phone on the same Wi-Fi as this computer, and not on mobile data or a VPN?"),
    later("Does this computer's firewall let Python accept connections?"),
    later("A guest network keeps its devices apart. Use another, or the phone's hotspot."),
)

Listed = tuple["Site", Guest, str]  # With what it is at the table.


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._modules: list[list[bool]] = []
        self.setFixedSize(CODE_PIXELS, CODE_PIXELS)

    def show_url(self, url: str) -> None:
        self._modules = modules(url) if url else []
        self.setAccessibleName(url)
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        """Black on white in either look, in whole pixels."""
        size = self.width() // max(len(self._modules), 1)
        rim = (self.width() - size * len(self._modules)) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for down, line in enumerate(self._modules):
                for across in (index for index, is_dark in enumerate(line) if is_dark):
                    square = QRect(rim + across * size, rim + down * size, size, size)
                    painter.fillRect(square, Qt.GlobalColor.black)


class PhoneCode(QWidget):
    """`site` is listening. `connected` gives the phones to list, which may be another site's too."""

    def __init__(self, site: "Site", steps: Sequence[str], connected: Callable[[], list[Listed]]) -> None:
        super().__init__()
        self._site, self._connected = site, connected
        self._listed: list[tuple[Listed, bool]] = []
        self._opened_at = self._moved_at = time.monotonic()
        self.code, self.address = QrCode(), label(role="muted", centred=True)
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.address.setStyleSheet("font-size: 13px")
        checks = (label(tr(check), wrap=True) for check in CHECKS)
        self._checks = panel(
            column(label(tr("No phone has come yet"), "heading"), *checks, spacing=4, margin=12), "asking"
        )
        self._rows = column(spacing=2)
        self._list = scrolling(column(self._rows, STRETCH))
        numbered = (
            shared(row(label(number(index), "title"), label(step, "reading", wrap=True), spacing=14), 0, 1)
            for index, step in enumerate(steps, 1)
        )
        beside = column(*numbered, self._checks, self._list)
        beside.setStretchFactor(self._list, 1)
        code = column(row(STRETCH, self.code, STRETCH), self.address, STRETCH, spacing=6)
        self.setLayout(shared(row(code, beside, spacing=24), 0, 1))
        self.setMinimumSize(960, 400)
        self._checks.hide()
        timer = QTimer(self, interval=LOOK_MILLISECONDS)
        timer.timeout.connect(self._look)
        timer.start()
        self._look()

    def _look(self) -> None:
        now, has_guests = time.monotonic(), bool(self._site.guests.present)
        if not has_guests and self.isVisible() and now - self._moved_at > MOVE_SECONDS:
            self._moved_at = now
            with suppress(BadInput, OSError):  # Between two networks it is on none.
                self._site.listen()
        if self.address.text() != self._site.url:
            self.address.setText(self._site.url)
            self.code.show_url(self._site.url)
        self._checks.setVisible(not has_guests and now - self._opened_at > PATIENCE_SECONDS)
        listed = [(it, it[1].is_present) for it in self._connected()]
        if listed != self._listed:
            self._listed = listed
            empty(self._rows)
            for (site, guest, title), is_present in listed:
                remove = button(tr("Disconnect"), partial(site.guests.remove, guest), "quiet")
                name = label(short(title, 24), "good" if is_present else "muted")
                where = label(guest.address if is_present else tr("Away"), "muted")
                who = row(name, where, STRETCH, remove)
                who.setContentsMargins(12, 0, 12, 0)
                self._rows.addWidget(panel(who))
