"""A film that behaves as a webcam does: its frames come on time, whether or not anyone is ready."""

from pathlib import Path
from typing import Any

import cv2

from vision.capture.live import LiveSource
from vision.capture.machine import THIS_MACHINE, Machine

UNDECODED = -1
BUFFERED_FRAMES = 4  # A webcam's driver keeps this many for a reader that is late.


class FilmCamera:
    def __init__(self, film: Path, machine: Machine = THIS_MACHINE) -> None:
        """The film is Motion JPEG. Each picture is decoded as OpenCV decodes a webcam's."""
        self._video = machine.open(str(film), cv2.CAP_FFMPEG, (cv2.CAP_PROP_FORMAT, UNDECODED))
        self._machine, self._rate = machine, self._video.get(cv2.CAP_PROP_FPS)
        self._began: float | None = None
        self.frames = 0
        self.missed = 0  # Of those, the ones that its driver would have had to throw away.
        self.ended = False

    def source(self) -> LiveSource:
        return LiveSource("film", self, lambda: None, None, self._machine)

    def grab(self) -> bool:
        return True

    def read(self) -> tuple[bool, Any]:
        return self.retrieve()

    def retrieve(self) -> tuple[bool, Any]:
        now = self._machine.clock()
        if self._began is None:
            self._began = now
        late = now - self._began - self.frames / self._rate
        if late < 0:
            self._machine.sleep(-late)
        elif (lost := int(late * self._rate) - BUFFERED_FRAMES) > 0:
            for _ in range(min(lost, int(self._video.get(cv2.CAP_PROP_FRAME_COUNT)) - 1 - self.frames)):
                self._video.read()
                self.missed, self.frames = self.missed + 1, self.frames + 1
        came, jpeg = self._video.read()
        self.frames += came
        self.ended = not came
        return came, cv2.imdecode(jpeg, cv2.IMREAD_COLOR) if came and jpeg is not None else None

    def isOpened(self) -> bool:
        return self._video.isOpened()

    def get(self, key: int, /) -> float:
        return 1000 * (self.frames - 1) / self._rate if key == cv2.CAP_PROP_POS_MSEC else self._video.get(key)

    def set(self, key: int, value: float, /) -> bool:
        return False

    def release(self) -> None:
        self._video.release()
