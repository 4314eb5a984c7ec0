"""Frames that are made, not filmed: a simulated match, or the clip in a report."""

from collections.abc import Iterable

from vision.capture.source import POLL_SECONDS, Source
from vision.types import Frame


class Reel(Source):
    def __init__(self, name: str, frames: Iterable[Frame], rate: float, seconds: float) -> None:
        super().__init__(name, None)
        self.rate, self.seconds = rate, seconds
        self._frames = iter(frames)

    def read(self, timeout: float = POLL_SECONDS) -> Frame | None:
        frame = None if self.ended else next(self._frames, None)
        self.ended = frame is None
        return frame

    def close(self) -> None:
        self.ended = True
