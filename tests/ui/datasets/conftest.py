import cv2
import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from tableref.datasets.dataset import open_dataset, open_or_begin
from tableref.datasets.shots import Label, Origin, Shot
from ui.datasets import DatasetsDialog
from ui.window.language import plain
from vision.decks import open_deck
from vision.pictures import as_jpeg

# Each card: what lies there, what it was read as (False if it has no label), how surely, and its track.
FRAMES = {
    "sure": [("rat", "rat", 0.99, 1), ("bat", "bat", 0.97, 2)],
    "misread": [("rat", "rat", 0.98, 1), ("frog", "rat", 0.55, 3)],
    "misread again": [("frog", "rat", 0.7, 3), ("rat", "rat", 0.98, 1), ("rat", "rat", 0.98, 4)],
    "unnamed": [("bat", "bat", 0.96, 2), ("fly", None, 0.9, 5)],
    "held": [("bat", "bat", 0.98, 2), ("spider", False, 0, None)],
}


@pytest.fixture
def frames():
    """Collects a small set, and gives a reader of its frames as they are on the disk."""
    dataset, deck, ids = open_or_begin("Friday"), open_deck("critters"), {}
    dataset.describe(deck="critters")
    for t, (title, cards) in enumerate(FRAMES.items()):
        picture, labels, patches = np.full((360, 640, 3), (50, 100, 45), np.uint8), [], []
        for place, (face, name, sure, track) in enumerate(cards):
            x, y = 60 + 140 * place, 100
            picture[y : y + 140, x : x + 100] = cv2.resize(deck.picture(face), (100, 140))
            corners = ((x, y), (x + 100, y), (x + 100, y + 140), (x, y + 140))
            if name is False:
                patches.append(corners)
            else:
                labels.append(Label(corners, name, sure, origin=Origin.MODEL, track=track))
        shot = Shot("", "evening", 60.0 * t, 640, 360, tuple(labels), tuple(patches))
        ids[title] = dataset.add(shot, as_jpeg(picture)).id
    return lambda title: next((it for it in open_dataset("Friday").shots() if it.id == ids[title]), None)


class Reviewer:
    def __init__(self, qtbot, model):
        self.qtbot, self.dialog = qtbot, DatasetsDialog(None, model)
        self.view = self.dialog.review_page.view
        self.dialog.show()
        self.activate()

    def activate(self):
        """As a window manager does, also once a question has closed."""
        self.dialog.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is self.dialog)
        self.wait()

    def wait(self):
        busy = (self.dialog.jobs, self.dialog.names_page.jobs)
        for _ in range(2):  # One job may lead to another.
            QApplication.processEvents()
            self.qtbot.waitUntil(lambda: not any(jobs.busy for jobs in busy), timeout=120_000)

    def click(self, button):
        self.qtbot.waitUntil(button.isVisible)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        self.wait()

    def turn_to(self, title):
        self.click(next(tab for tab in self.dialog.tabs if tab.text() == title))

    def press(self, *keys, holding=Qt.KeyboardModifier.NoModifier):
        """Keys go where a real keyboard's would."""
        for key in keys:
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            self.qtbot.keyClick(target, getattr(Qt.Key, f"Key_{key}"), holding)
        self.wait()

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def drag(self, start, end):
        """In the picture's pixels."""
        start, end = (self.view.onto_screen().map(QPointF(*point)).toPoint() for point in (start, end))
        self.qtbot.mousePress(self.view, Qt.MouseButton.LeftButton, pos=start)
        self.qtbot.mouseMove(self.view, end)
        self.qtbot.mouseRelease(self.view, Qt.MouseButton.LeftButton, pos=end)

    @property
    def told(self):
        return plain(self.dialog.status.text())


@pytest.fixture
def reviewer(qtbot):
    opened = []
    yield lambda model=None: opened.append(Reviewer(qtbot, model)) or opened[-1]
    for one in opened:
        one.dialog.done(0)
        one.dialog.deleteLater()
