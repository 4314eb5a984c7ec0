"""Writes that a full disk has refused. They outlive their match, and are tried until it takes them."""

from collections import deque
from collections.abc import Callable
from threading import RLock, Timer

from referee.errors import BadInput

RETRY_SECONDS = 2.0


class Backlog:
    def __init__(self) -> None:
        self.cause: str | None = None  # Why the oldest was refused. None when all is written.
        self._writes: deque[Callable[[], None]] = deque()
        self._lock = RLock()
        self._timer: Timer | None = None
        self._is_closed = False

    def add(self, write: Callable[[], None]) -> None:
        """It is done at once if it can be, and never before an earlier one. Any thread may come to do it."""
        self._writes.append(write)
        self.flush()

    def flush(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            try:
                while self._writes:
                    self._writes[0]()
                    self._writes.popleft()
                self.cause = None
            except BadInput as error:
                self.cause = str(error)
                if not self._is_closed:
                    self._timer = Timer(RETRY_SECONDS, self.flush)
                    self._timer.daemon = True
                    self._timer.start()

    def close(self) -> None:
        """Tries for the last time."""
        with self._lock:
            self._is_closed = True
            self.flush()
            self._writes.clear()
