"""A phone's pictures as a source of frames, timed by the phone's own clock."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from threading import Condition

import cv2
import numpy as np

from vision.capture import Source, Trouble
from vision.capture.health import Health
from vision.capture.source import POLL_SECONDS, Report
from vision.types import Frame, Picture

PHONE = "phone"  # The source's name, and what opens it.
SILENT_SECONDS = 3.0  # With no picture for this long, the phone is locked or out of reach.
UNSEEN_SECONDS = 30.0  # Time to scan a code and to tap through a warning.
DARK_SECONDS = 1.0  # Longer than a sleeve takes to pass the lens.
BURST_SECONDS = 0.25  # Wi-Fi delivers in bursts, so frames that came this lately are no backlog.
QUEUE_SECONDS = 3.0
MOST_QUEUED = 120  # Frames, still compressed.
RECENT_FRAMES = 60
LEAST_STEP_SECONDS = 1e-4
WHAT_TO_CHECK = (
    "no phone has come. Is it on the same Wi-Fi as this computer? Does the firewall let Python accept "
    "connections? A guest network keeps its devices apart: use another, or the phone's hotspot"
)


@dataclass(frozen=True, slots=True)
class Shot:
    taken: float  # Seconds, by the phone's clock.
    jpeg: bytes

    def picture(self) -> Picture | None:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)


class PhoneSource(Source):
    live = True

    def __init__(self, report: Report | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(PHONE, report)
        self.heard_at: float | None = None  # When pictures last came.
        self.on_close: Callable[[], object] = lambda: None
        self._clock, self._start = clock, clock()
        self._changed = Condition()
        self._queue: deque[tuple[float, float, Shot]] = deque()  # When each came, and its frame's time.
        self._run, self._offset = "", 0.0
        self._t = -LEAST_STEP_SECONDS
        self._recent: deque[float] = deque(maxlen=RECENT_FRAMES)
        self._health = Health(0.0)
        self._is_expected = True

    def receive(self, run: str, shots: Sequence[Shot]) -> None:
        """The phone's clock is set against ours once for each `run` of its camera, so no delay shows.

        After a silence it is set again, since a phone's clock may stand still while it sleeps.
        """
        with self._changed:
            now = self._clock()
            if run != self._run or self._is_silent(now):
                resumes = max(now - self._start - (shots[-1].taken - shots[0].taken), self._t + 1e-2, 0.0)
                self._run, self._offset = run, resumes - shots[0].taken
                self._recent.clear()
            self.heard_at = now
            for shot in shots:
                if (t := shot.taken + self._offset) >= self._t + LEAST_STEP_SECONDS:  # Else it came twice.
                    self._t = t
                    self._recent.append(t)
                    self._queue.append((now, t, shot))
            while self._queue and (len(self._queue) > MOST_QUEUED or now - self._queue[0][0] > QUEUE_SECONDS):
                self._queue.popleft()
                self.dropped += 1
            if len(gaps := [later - earlier for earlier, later in pairwise(self._recent)]) > 2:
                # A frame that is lost counts where it is missing, and not as jitter everywhere.
                usual = median(gaps)
                self.rate, self.jitter = len(gaps) / sum(gaps), median(abs(gap - usual) for gap in gaps)
            self._changed.notify_all()

    def read(self, timeout: float = POLL_SECONDS) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self.ended, timeout)
            queued = self._queue.popleft() if self._queue else None
        if self.ended:
            return None
        if queued is None:
            self._mind_the_silence()
            return None
        _, t, shot = queued
        if (picture := shot.picture()) is None:
            return None
        self._health.look(picture, t)
        if self._health.dark:  # Held back at once: to a watcher, every card would seem to have left.
            if self._health.dark_seconds > DARK_SECONDS:
                self._suffer(Trouble.DARK, "the picture is dark; is the lens covered, or the light off?")
            return None
        if self.trouble:
            self.trouble = self.warning = None
            self._report(f"{self.name}: the picture is back")
        return Frame(t, picture)

    @property
    def waiting(self) -> int:
        with self._changed:
            lately = self._clock() - BURST_SECONDS
            return sum(came < lately for came, _, _ in self._queue)

    def catch_up(self) -> None:
        with self._changed:
            self._queue.clear()
            self.dropped = 0

    def close(self) -> None:
        with self._changed:
            was_open, self.ended = not self.ended, True
            self._queue.clear()
            self._changed.notify_all()
        if was_open:
            self.on_close()

    def _is_silent(self, now: float) -> bool:
        return self.heard_at is not None and now - self.heard_at > SILENT_SECONDS

    def _mind_the_silence(self) -> None:
        now = self._clock()
        if self._is_silent(now):
            self._suffer(Trouble.AWAY, "no picture is coming; unlock the phone, and keep its page open")
        elif self.heard_at is None and self._is_expected and now - self._start > UNSEEN_SECONDS:
            self._is_expected = False
            self._report(f"{self.name}: {WHAT_TO_CHECK}")

    def _suffer(self, trouble: Trouble, cause: str) -> None:
        if trouble is not self.trouble:
            self.trouble, self.warning = trouble, f"{self.name}: {cause}"
            self._report(self.warning)
