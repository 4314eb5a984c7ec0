"""The bridge between the thread that owns the match and the one that owns the window."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from referee.journal import Edit, Redo, Undo
from referee.match import Judged
from tableref.live.loop import Command, Loop
from tableref.live.snapshot import Snapshot
from ui.window.causes import cause

LOOK_MILLISECONDS = 50  # Painting more frames than this would take a slow laptop from its camera.


class Link(QObject):
    """The window looks at the latest snapshot in its own time, so that it never holds up a frame."""

    changed = Signal()
    heard = Signal(object)  # The `Judged` events that were added or altered. None is skipped.
    complained = Signal(str)
    saved = Signal(str)  # A file's path. Any thread may emit it.
    _recorded = Signal()  # An event is worth a look at once: someone has just pressed for it.

    def __init__(self, loop: Loop, parent: QObject) -> None:
        super().__init__(parent)
        self.loop = loop
        self.snapshot = loop.match.snapshot
        self._timeline = self.snapshot.timeline
        self._news: deque[Sequence[Judged]] = deque()
        loop.match.listener = self._listen
        self._timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._recorded.connect(self._look_early, Qt.ConnectionType.QueuedConnection)

    @property
    def by_hand(self) -> bool:
        return self.loop.source is None

    def start(self) -> None:
        self.loop.start()
        self._timer.start()

    def send(self, command: Command) -> None:
        self.loop.send(command)

    def correct(self, change: Edit | Undo | Redo) -> None:
        self.send(lambda match: match.correct(change))

    def stop(self) -> None:
        self._timer.stop()
        self.loop.stop()

    def _listen(self, snapshot: Snapshot) -> None:
        """On the match's thread."""
        if snapshot.timeline is not self._timeline:
            self._timeline = snapshot.timeline
            self._news.append(snapshot.news)
            self._recorded.emit()

    def _look_early(self) -> None:
        if self._timer.isActive():
            self._look()

    def _look(self) -> None:
        news = [self._news.popleft() for _ in range(len(self._news))]
        if (latest := self.loop.match.snapshot) is not self.snapshot:
            self.snapshot = latest
            self.changed.emit()
        for judged in news:
            self.heard.emit(judged)
        while not self.loop.complaints.empty():
            self.complained.emit(cause(self.loop.complaints.get()))
