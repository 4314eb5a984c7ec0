"""Slow work off the window's thread, one job at a time."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from referee.errors import BadInput

T = TypeVar("T")


class Jobs(QObject):
    busy_changed = Signal(bool)
    progressed = Signal(int, int)
    failed = Signal(object)  # A BadInput or an OSError: something that the user can mend.
    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: threading.Thread | None = None
        self._stopping = threading.Event()
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._thread is not None

    @property
    def stopped(self) -> bool:
        return self._stopping.is_set()

    def start(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Runs `work` aside, and `then` with its result on the window's thread."""
        if self.busy:
            return
        self._stopping.clear()
        self._thread = threading.Thread(target=self._run, args=(work, then), name="job")
        self.busy_changed.emit(True)
        self._thread.start()

    def go_on(self, done: int, total: int) -> bool:
        """For a long job to call between its steps."""
        self.progressed.emit(done, total)
        return not self.stopped

    def stop(self) -> None:
        """Waits for the job's present step, and drops its result."""
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def _run(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        ending: Callable[[], object] | None = None
        try:
            ending = partial(then, work())
        except (BadInput, OSError) as error:
            ending = partial(self.failed.emit, error)
        finally:
            self._ended.emit(ending)

    def _end(self, ending: Callable[[], object] | None) -> None:
        if self._thread:
            self._thread.join()
        self._thread = None
        self.busy_changed.emit(False)
        if ending and not self.stopped:
            ending()
