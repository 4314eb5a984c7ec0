"""The demo: a simulated match of each game, one after another."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer

from tableref.live.album import Album
from tableref.live.demo import demo_loop
from tableref.live.loop import Loop
from tableref.simulator import simulate
from ui.window.language import tr
from ui.window.sheet import sheets_of, tell
from ui.window.shell import Shell
from ui.window.waiting import wait_for

PODIUM_MILLISECONDS = 8000  # Before the next game.
SPEED = 1.0  # As the bots played it.


def play_demos(window: Shell, games: Sequence[str], seed: int = 0) -> None:
    Tour(window, games, seed).next_game()


class Tour(QObject):
    def __init__(self, window: Shell, games: Sequence[str], seed: int) -> None:
        super().__init__(window)
        self._window, self._seed = window, seed
        self.games = list(games)  # Those still to come.
        self._timer = QTimer(self, singleShot=True, interval=PODIUM_MILLISECONDS)
        self._timer.timeout.connect(self._leave_podium)

    def next_game(self) -> None:
        game, seed = self.games[0], self._seed
        self._timer.stop()
        failed = partial(tell, self._window, tr("The match cannot start"))
        wait_for(
            self._window, tr("Dealing…"), lambda: demo_loop(simulate(game, seed), Album()), self._play, failed
        )

    def _play(self, loop: Loop) -> None:
        del self.games[0]
        self._timer.stop()
        loop.speed = SPEED
        self._window.run(loop, self).changed.connect(self._watch)

    def _watch(self) -> None:
        link = self._window.link
        if not (self.games and link and (link.snapshot.state.winners or link.snapshot.ended)):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _leave_podium(self) -> None:
        if self._window.tour is not self:
            return
        if sheets_of(self._window):
            self._timer.start()  # Someone is looking at something.
        else:
            self.next_game()
