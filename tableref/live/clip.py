"""The last seconds of film, kept small: as JPEG, and without the frames in which nothing moved."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from referee.zones import Zone
from tableref.live.masking import Outline, outline_of, shrunk
from vision.pipeline import LyingCard
from vision.types import Frame, Picture

QUALITY = 80
SAMPLES = (96, 54)  # The grid on which motion is looked for. A fingertip spans a few of its points.
MOVED_LEVELS = 24  # Of 255: more than a sensor's noise.
MOVED_SAMPLES = 3
STILL_SECONDS = 1.0  # Between the frames that are kept of a still table, for light that drifts.


@dataclass(frozen=True, slots=True)
class Shot:
    t: float
    jpeg: bytes = field(repr=False)
    zones: tuple[Zone, ...] = ()  # What was public at the time.
    lying: tuple[Outline, ...] = ()

    def decoded(self) -> Picture | None:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)


def encoded(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, QUALITY])[1].tobytes()


class Clip:
    """The defaults are a report's: time to notice a wrong call, argue, and find the button."""

    def __init__(
        self, seconds: float = 30.0, rate: float = 30.0, pixels: int = 1280, most_bytes: int = 50_000_000
    ) -> None:
        self._seconds, self._rate, self._pixels, self._most_bytes = seconds, rate, pixels, most_bytes
        self.shots: deque[Shot] = deque()
        self.until = 0.0  # The time of the latest frame, kept or not.
        self._bytes = 0
        self._sample: Picture | None = None

    def add(self, frame: Frame, zones: tuple[Zone, ...] = (), lying: Sequence[LyingCard] = ()) -> None:
        self.until = frame.t
        waited = frame.t - self.shots[-1].t if self.shots else STILL_SECONDS
        if waited < 0.75 / self._rate:
            return
        sample = cv2.resize(frame.picture, SAMPLES)
        if waited < STILL_SECONDS and not self._has_moved(sample):
            return
        picture = shrunk(frame.picture, self._pixels)
        jpeg = encoded(picture)
        outlines = tuple(
            outline_of(quad, frame.picture) for card in lying for quad in (card.quad, *card.under)
        )
        self.shots.append(Shot(frame.t, jpeg, zones, outlines))
        self._sample, self._bytes = sample, self._bytes + len(jpeg)
        while len(self.shots) > 1 and (
            frame.t - self.shots[0].t > self._seconds or self._bytes > self._most_bytes
        ):
            self._bytes -= len(self.shots.popleft().jpeg)

    def _has_moved(self, sample: Picture) -> bool:
        if self._sample is None:
            return True
        return bool(np.count_nonzero(cv2.absdiff(sample, self._sample) > MOVED_LEVELS) >= MOVED_SAMPLES)
