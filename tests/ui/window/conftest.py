"""Someone at the window, and a table under a camera whose sightings follow a script."""

import threading
import time
from collections import deque

import cv2
import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QListWidget,
    QSpinBox,
)

from referee.calls import say
from referee.errors import BadInput
from referee.sightings import Landed, Left, Place, Reach, Settled, Touch
from tableref.live import preview
from tableref.live.lookout import Lookout
from ui.window import awake, camera_wait, home, language, link, viewfinder, waiting
from ui.window.canvas import Painted
from ui.window.language import number, plain, speak_language, tr
from ui.window.play import countdown
from ui.window.sheet import sheets_of
from ui.window.window import Window
from vision.capture import CameraInfo, Source, open_source
from vision.capture.messages import NO_CAMERA_AT_ALL
from vision.decks import open_deck
from vision.pipeline import LyingCard
from vision.types import FoundCard, Frame

WIDTH, HEIGHT, CARD, RATE, LAG = 480, 270, (54, 76), 30, 0.3
NAMES = ("North", "East", "South", "West")
LEFT_BUTTON, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.002)


def place_at(x, y=0.5):
    return Place(x, y, CARD[0] / WIDTH, CARD[0] / HEIGHT)


def quad_at(place):
    corners = np.float32([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * CARD / 2
    return (corners + np.float32([place.x * WIDTH, place.y * HEIGHT])).astype("float32")


class Webcam(Source):
    """It gives only the frames that the table has put in it, so no test depends on the clock."""

    live = True

    def __init__(self, table):
        super().__init__(table.name, None)
        self.table, self.rate = table, RATE

    def read(self, timeout=0):
        if self.table.frames and not self.ended:
            return self.table.frames.popleft()
        time.sleep(0.002)
        return None

    def close(self):
        self.ended = True


class RealTable:
    """Stands in for the camera, the finder and the watcher at once."""

    def __init__(self):
        self.is_plugged_in, self.webcam, self.guest = False, None, None
        self.name = "Webcam"
        self.deck, self.cloth = "moth", (70, 110, 160)
        self.frames, self.coming, self.lying = deque(), deque(), []
        self.t, self._now, self._settled, self._tracks = 0.0, 0.0, 0.0, 0

    def cameras(self):
        return [CameraInfo(0, self.name)] if self.is_plugged_in else []

    def open(self, text):
        if text.endswith(".avi"):
            return open_source(text)
        if not (self.is_plugged_in and text == self.name):
            raise BadInput(say(NO_CAMERA_AT_ALL, name=text))
        self.webcam = Webcam(self)
        return self.webcam

    def step(self, frame, behind=False):
        self._now = frame.t
        sightings = [self.coming.popleft()(frame.t) for _ in range(len(self.coming))]
        if abs(frame.t - LAG - self._settled) >= 0.2:
            self._settled = frame.t - LAG
            sightings.append(Settled(self._settled))
        return sightings

    def finish(self):
        return []

    def righted(self, frame):
        return frame, self.cards

    def find(self, _):
        return [FoundCard(card.quad, 1.0, 0.0) for card in self.cards]

    @property
    def cards(self):
        tops = {place: LyingCard(track, quad_at(place), name) for track, name, place in list(self.lying)}
        return list(tops.values())

    def picture_of(self, _):
        return cv2.resize(open_deck("moth").picture("ant-5"), (126, 176))

    def picture(self):
        picture = np.full((HEIGHT, WIDTH, 3), self.cloth, np.uint8)
        for card in self.cards:
            x, y = card.quad[0].astype(int)
            face = open_deck(self.deck).picture(card.name or "back")
            picture[y : y + CARD[1], x : x + CARD[0]] = cv2.resize(face, CARD, interpolation=cv2.INTER_AREA)
        return picture

    def wait(self, seconds, moving=False):
        picture = self.picture()
        for index in range(round(seconds * RATE)):
            self.t += 1 / RATE
            self.frames.append(Frame(self.t, np.roll(picture, 3 * index, axis=1) if moving else picture))
        wait_until(lambda: not self.frames)
        self.guest.settle()

    def lay(self, seat, card, x=0.5, y=0.5, likely=(), then=1.6):
        self._tracks += 1
        track, place = self._tracks, place_at(x, y)
        covers = next((under for under, _, there in reversed(self.lying) if there == place), None)
        self.lying.append((track, card, place))
        confidence = 1.0 if card else 0.4
        self.coming.append(
            lambda t: Landed(t, card, seat, track, place, confidence, covers, likely, came=3.0)
        )
        self.wait(then)

    def flip(self, card):
        self.wait(0.5)
        self.lay("North", card, then=2.5)

    def take(self, seat, index=-1, then=1.5):
        track, card, place = self.lying.pop(index)
        under = next((under for under, _, there in reversed(self.lying) if there == place), None)
        self.coming.append(lambda t: Left(t, card, seat, track, place, under))
        self.wait(then)

    def deal_nest(self, *cards):
        self.deck = "mice"
        self.wait(0.5)
        for index, card in enumerate(cards):
            self.lay("North", card, 0.29 + 0.14 * index, then=0.4)
        self.wait(2.5)

    def slap(self, delays, errors=None):
        start, (track, _, place) = self._now, self.lying[-1]
        self.wait(max(delays.values()) + 0.1, moving=True)
        for seat, delay in delays.items():
            touch = Touch(start + delay, seat, track, place, (errors or {}).get(seat, 0.01), True)
            self.coming.append(lambda _, touch=touch: touch)
        self.wait(4)

    def reach(self, entry):
        self.coming.append(lambda t: Reach(t, None, entry))
        self.wait(0.1)


class Guest:
    """Clicks where a button is on the screen, and presses keys in the window, as a hand would."""

    def __init__(self):
        self.window = Window()
        self.heard, self.clicks = [], 0
        self.window.loudspeaker.get_ready = lambda: None
        self.window.loudspeaker.play = self.heard.append
        self.window.loudspeaker.say = self.heard.append
        self.window.show()
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    @property
    def screen(self):
        return self.window.centralWidget()

    @property
    def front(self):
        return [self.screen, *sheets_of(self.window)][-1]

    @property
    def shown(self):
        return self.window.link.snapshot

    @property
    def record(self):
        lines = (judged.event.to_dict() for judged in self.shown.timeline)
        return [{key: value for key, value in line.items() if key != "t"} for line in lines]

    @property
    def scores(self):
        return list(self.shown.state.scores.values())

    def all(self, kind):
        return [each for each in self.front.findChildren(kind) if each.isVisible()]

    def words(self):
        """All that can be read at the front."""
        self.settle()
        self.front.grab()
        texts = [each.text() for each in self.all(QLabel) + self.all(QLineEdit)]
        texts += [title_of(each) for each in self.all(QAbstractButton)]
        texts += [each.accessibleDescription() for each in self.all(Painted)]
        texts += [each.item(row).text() for each in self.all(QListWidget) for row in range(each.count())]
        return plain("\n".join(texts))

    def button(self, title, index=0):
        found = [each for each in self.all(QAbstractButton) if title_of(each) in (title, plain(tr(title)))]
        assert len(found) > index, f"no {title} among {[title_of(it) for it in self.all(QAbstractButton)]}"
        return found[index]

    def click(self, *titles, index=0):
        for title in titles:
            self.settle()
            self.click_on(self.button(title, index))

    def click_on(self, widget, at=None):
        self.clicks += 1
        at = at or QPoint(widget.width() - 12 if widget.isRightToLeft() else 12, widget.height() // 2)
        QTest.mouseClick(self.window.windowHandle(), LEFT_BUTTON, NO_MODIFIER, widget.mapTo(self.window, at))
        self.settle()

    def drag(self, widget, to):
        handle, start = self.window.windowHandle(), widget.mapTo(self.window, widget.rect().center())
        QTest.mousePress(handle, LEFT_BUTTON, NO_MODIFIER, start)
        QTest.mouseMove(handle, to)
        QTest.mouseRelease(handle, LEFT_BUTTON, NO_MODIFIER, to)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.settle()
            QTest.keySequence(self.window.windowHandle(), key)
        self.settle()

    def type(self, box, text):
        self.click_on(box)
        box.selectAll()
        for letter in str(text):
            QTest.sendKeyEvent(QTest.KeyAction.Click, box, Qt.Key.Key_unknown, letter, NO_MODIFIER)

    def type_numbers(self, *numbers):
        for box, value in zip(self.all(QSpinBox), numbers, strict=True):
            self.type(box, value)
        self.click("Done")

    def choose_row(self, words):
        (rows,) = self.all(QListWidget)
        item = next(rows.item(row) for row in range(rows.count()) if words in plain(rows.item(row).text()))
        self.click_on(rows.viewport(), rows.visualItemRect(item).center())

    def choose_in(self, box, words):
        """Two clicks: one opens the list."""
        self.click_on(box)
        rows = box.view()
        row = next(row for row in range(box.count()) if words in plain(box.itemText(row)))
        at = rows.visualRect(rows.model().index(row, 0)).center()
        QTest.mouseMove(rows.viewport(), at)
        # Qt takes a quicker one for the end of the first, by a timer that may be late.
        QTest.qWait(QApplication.doubleClickInterval() + 100)
        wait_until(lambda: True)
        QTest.mouseClick(rows.viewport(), LEFT_BUTTON, NO_MODIFIER, at)
        self.clicks += 1
        self.window.activateWindow()
        self.settle()

    def sit_down(self, game, names=NAMES, way="Keep score by hand", start=True):
        self.click(way)
        if way != "Keep score by hand":
            self.click("Next")
        self.click(game, "Next")
        self.click(number(len(names)))
        for box, name in zip(self.all(QLineEdit), names, strict=True):
            self.type(box, name)
        if start:
            self.click("Start")

    def settle(self):
        """Until the match's thread has done all that it was told, and the window shows it."""
        waits = {plain(tr(title)) for title in ("Opening…", "Dealing…", "Saving…")}
        wait_until(lambda: not any(sheet.title.text() in waits for sheet in sheets_of(self.window)))
        if bridge := self.window.link:
            for _ in range(2):  # The second is obeyed after the frame that was in hand.
                obeyed = threading.Event()
                bridge.send(lambda _, obeyed=obeyed: obeyed.set())
                wait_until(obeyed.is_set)
            latest = bridge.loop.match.snapshot
            wait_until(lambda: bridge.snapshot is latest or bridge.loop.match.snapshot is not latest)
        wait_until(lambda: True)
        wait_until(lambda: True)

    def leave(self):
        self.window.close()
        self.window.deleteLater()
        wait_until(lambda: True)


def title_of(button):
    return plain(button.accessibleName() or button.text().replace("&&", "&")).strip()


@pytest.fixture(autouse=True)
def table(monkeypatch):
    """No test here touches this machine's cameras, or keeps its display awake."""
    table = RealTable()
    for module in (home, viewfinder):
        monkeypatch.setattr(module, "cameras", table.cameras)
    monkeypatch.setattr(waiting, "open_source", table.open)
    monkeypatch.setattr(awake, "inhibiting_command", lambda _: [])
    for module, name in ((link, "LOOK"), (waiting, "LOOK"), (viewfinder, "LOOK"), (countdown, "BEAT")):
        monkeypatch.setattr(module, f"{name}_MILLISECONDS", 4)
    monkeypatch.setattr(camera_wait, "RETRY_MILLISECONDS", 20)
    return table


@pytest.fixture
def camera(table, monkeypatch):
    """The table, with its camera plugged in."""
    table.is_plugged_in = True
    monkeypatch.setattr(Lookout, "of", lambda given, model=None: Lookout(table, None, given.deck))
    monkeypatch.setattr(preview, "Watcher", lambda *_: table)
    monkeypatch.setattr(preview, "Finder", lambda: table)
    monkeypatch.setattr(preview, "ADVICE_SECONDS", 0.01)
    return table


@pytest.fixture
def arrive(qapp, qtbot, table, monkeypatch):
    """Opens a window. At the end none may be left, and no thread."""
    monkeypatch.setattr(language, "system_language", lambda: "en")
    guests, threads = [], set(threading.enumerate())

    def arrive():
        table.guest = Guest()
        guests.append(table.guest)
        return table.guest

    yield arrive
    for guest in guests:
        if any(widget is guest.window for widget in qapp.topLevelWidgets()):
            guest.leave()
    speak_language(qapp, "en")
    wait_until(lambda: set(threading.enumerate()) <= threads)
    assert not [widget for widget in qapp.topLevelWidgets() if isinstance(widget, Window)]


@pytest.fixture
def guest(arrive, request):
    if "camera" in request.fixturenames:
        request.getfixturevalue("camera")
    return arrive()


@pytest.fixture
def until():
    return wait_until


@pytest.fixture
def shop_deck(tableref, tmp_path):
    folder = tmp_path / "faces"
    folder.mkdir()
    for name in ("number-1", "moth-2"):
        cv2.imwrite(str(folder / f"{name}.png"), open_deck("moth").picture(name))
    assert tableref("deck", "teach", "shop", folder)[0] == 0
