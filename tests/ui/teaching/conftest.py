from itertools import cycle

import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt

from ui.teaching import TeachingDialog
from ui.window.language import plain
from vision.decks import open_deck
from vision.finding import Finder
from vision.geometry import frame_of
from vision.types import FoundCard


class Teacher:
    """A user at the teaching dialog, with a table under a camera."""

    def __init__(self, qtbot, game, deck, camera):
        self.qtbot, self.view, self.asides = qtbot, None, cycle((50, 70))
        self.dialog = TeachingDialog(None, game, (lambda: self.view) if camera else None, deck)
        self.page = self.dialog.tray_page
        self.lay("mice", [])
        self.dialog.show()
        qtbot.waitExposed(self.dialog)
        self.dialog.activateWindow()
        qtbot.waitUntil(self.dialog.isActiveWindow)

    def lay(self, deck, names, across=4, aside=None):
        """Cards in rows, some of them upside down. None leaves a place empty."""
        size = max(560, 32 + 176 * -(-len(names) // across)), 80 + 160 * across
        grain = np.random.default_rng(0).integers(0, 20, (*size, 1), np.uint8)
        self.view, self.lying = grain + np.uint8((40, 90, 35)), []
        aside = aside or next(self.asides)
        for place, name in ((place, name) for place, name in enumerate(names) if name):
            face = cv2.resize(open_deck(deck).picture(name), (104, 146), interpolation=cv2.INTER_AREA)
            top, left = 30 + place // across * 176, aside + place % across * 160
            self.view[top : top + 146, left : left + 104] = np.rot90(face, 2 * (place % 3 == 2))
            self.lying.append(FoundCard(frame_of(104, 146) + np.float32((left, top)), 1.0, 0.0))

    def cut(self, deck, names, **how):
        self.lay(deck, names, **how)
        self.click(self.page.sources.cut_button)

    def click(self, button):
        self.qtbot.waitUntil(button.isVisible)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.dialog.jobs.busy, timeout=120_000)

    def name(self, *names):
        for name in names:
            self.click(self.page.pad.buttons[name])

    def pick(self, place, grid=None):
        grid = grid or self.page.grid
        middle = grid.visualItemRect(grid.item(place)).center()
        self.qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=middle)

    def call_the_deck(self, name):
        self.qtbot.keyClick(self.dialog.bar.names, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.qtbot.keyClicks(self.dialog.bar.names, name)
        self.qtbot.keyClick(self.dialog.bar.names, Qt.Key.Key_Return)

    @property
    def captions(self):
        return [plain(self.page.grid.item(place).text()) for place in range(self.page.grid.count())]

    @property
    def told(self):
        return plain(f"{self.dialog.status.text()} {self.dialog.missing.text()}")


@pytest.fixture
def teacher(qtbot, monkeypatch):
    """Files go through the real finder. The camera's cards are all found: finding has its own tests."""
    opened, really = [], Finder.find

    def find(finder, picture, **hints):
        user = opened[-1]
        return user.lying if np.array_equal(picture, user.view) else really(finder, picture, **hints)

    monkeypatch.setattr(Finder, "find", find)

    def open_dialog(game, deck=None, camera=True):
        opened.append(Teacher(qtbot, game, deck, camera))
        return opened[-1]

    yield open_dialog
    for one in opened:
        one.dialog.done(0)
        one.dialog.deleteLater()
