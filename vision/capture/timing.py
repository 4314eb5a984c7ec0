"""When a live frame was taken, and how fast and evenly the frames come."""

from collections import deque
from itertools import pairwise
from statistics import pstdev

RECENT_FRAMES = 60  # The rate follows the light, so it is measured over the last second or two.
LEAST_GAPS = 3
ASTRAY_SECONDS = 0.5  # A driver's clock that is this far from ours has jumped, or is not a clock.
LEAST_STEP = 1e-4  # Seconds: time always moves on.


class Timing:
    def __init__(self, start: float) -> None:
        self._start = start
        self._t = -LEAST_STEP
        self._stamp = 0.0
        self._offset: float | None = None
        self._recent: deque[float] = deque(maxlen=RECENT_FRAMES)

    def time(self, arrived: float, stamp: float) -> float:
        """Seconds since the start. The driver's `stamp` is exact, where it gives one; arrival wavers."""
        t = arrived - self._start
        if stamp > self._stamp:
            if self._offset is None or abs(stamp + self._offset - t) > ASTRAY_SECONDS:
                self._offset = t - stamp
            t = stamp + self._offset
        self._stamp = max(stamp, 0.0)
        self._t = max(t, self._t + LEAST_STEP)
        self._recent.append(self._t)
        return self._t

    def interrupt(self) -> None:
        """The gap that follows says nothing about the rate."""
        self._recent.clear()

    def measure(self) -> tuple[float, float] | None:
        """Frames a second, and the spread in seconds of the gaps between them."""
        gaps = [later - earlier for earlier, later in pairwise(self._recent)]
        return (len(gaps) / sum(gaps), pstdev(gaps)) if len(gaps) >= LEAST_GAPS else None
