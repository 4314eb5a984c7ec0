"""`tableref` and `tableref demo`, as they are typed."""

import signal
import sys

import pytest
from PySide6.QtCore import QTimer

from referee.games import GAMES
from ui.window import tour
from ui.window.home import HomeScreen
from ui.window.language import plain
from ui.window.preferences import Preferences
from ui.window.window import Window


@pytest.fixture
def watch(qapp, qtbot):
    """Calls a function with the window, again and again, while the command runs."""
    timer = QTimer(interval=5)

    def windows():
        return [it for it in qapp.topLevelWidgets() if isinstance(it, Window)]

    def start(look):
        timer.timeout.connect(lambda: [look(window) for window in windows() if window.isVisible()])
        timer.start()

    yield start
    timer.stop()
    assert not windows()


def test_with_no_command_it_opens_the_first_screen(tableref, watch):
    screens = []
    watch(lambda window: (screens.append(type(window.centralWidget())), window.close()))
    assert tableref() == (0, "", "")
    assert screens == [HomeScreen]


def test_ctrl_c_closes_it(tableref, watch):
    watch(lambda _: signal.raise_signal(signal.SIGINT))
    assert tableref() == (130, "", "")


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux can lack a display")
def test_with_no_display_there_is_one_line(tableref, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    status, _, errors = tableref()
    assert (status, errors.count("\n")) == (2, 1)
    assert "no display" in errors


def test_the_demo_goes_through_every_game_in_each_language(tableref, watch, monkeypatch, home):
    monkeypatch.setattr(tour, "SPEED", None)
    monkeypatch.setattr(tour, "PODIUM_MILLISECONDS", 200)
    Preferences(sounds=False, speech=False).save()
    podiums, boards = {}, {}
    skipped = ("mooshtatil", "moth")  # A match takes a minute, and `.ci/packages` plays these to their ends.

    def in_each_language(window, part):
        words = []
        for code in ("fa", "vi", "en"):
            window.speak(code)
            painted = getattr(window.centralWidget(), part)
            painted.grab()
            words.append(plain(painted.accessibleDescription()))
        return words

    def look(window):
        if not window.link:
            return
        snapshot = window.link.snapshot
        game = snapshot.table.header.game.name
        if (snapshot.state.winners or snapshot.ended) and game not in podiums:
            podiums[game] = [words[:5] for words in in_each_language(window, "podium")]
            if not window.tour.games:
                window.close()
        elif snapshot.timeline and game not in boards:
            boards[game] = in_each_language(window, "middle")
            if game in skipped:
                window.tour.next_game()

    watch(look)
    assert tableref("demo")[0] == 0
    assert podiums == {game: ["برنده", "Chiến", "Won b"] for game in GAMES if game not in skipped}
    assert list(boards) == list(GAMES)
    assert [words.split("\n")[0] for words in boards["slapjack"]] == ["کارتِ رو", "Lá trên cùng", "Top card"]
    assert not list(home.rglob("*.jpg"))
