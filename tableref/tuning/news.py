"""What a training run tells of itself: one plain object at a time, each with its `stage`."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

Tell = Callable[[dict[str, Any]], None]

QUIET_SECONDS = 0.5


class Progress:
    def __init__(self, stage: str, tell: Tell) -> None:
        self._stage, self._tell = stage, tell
        self._first: tuple[int, float] | None = None
        self._told = float("-inf")

    def __call__(self, done: int, total: int) -> None:
        now = perf_counter()
        since, began = self._first = self._first or (done, now)
        if done == total or now - self._told >= QUIET_SECONDS:
            self._told = now
            left = round((now - began) / (done - since) * (total - done)) if done > since else None
            self._tell({"stage": self._stage, "done": done, "total": total, "seconds_left": left})
