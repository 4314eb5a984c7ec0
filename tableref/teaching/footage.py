"""Any moment of a video file, to cut cards out of."""

from pathlib import Path

import cv2

from referee.errors import BadInput
from vision.capture.files import VideoFile
from vision.capture.machine import THIS_MACHINE
from vision.types import Picture

LAST_SECONDS = 0.5  # A sound track may outlast the pictures.


class Footage:
    def __init__(self, path: Path) -> None:
        with VideoFile(path, None, THIS_MACHINE) as video:  # It says why a file is no video.
            self.path, self.seconds, self._step = path, video.seconds or 0.0, 1 / video.rate

    def picture_at(self, seconds: float) -> Picture:
        if not 0 <= seconds <= self.seconds:
            raise BadInput(f"{self.path}: there is no moment {seconds:g} s; it lasts {self.seconds:.1f} s")
        capture = THIS_MACHINE.open(str(self.path.absolute()), cv2.CAP_FFMPEG, ())
        try:
            capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
            for moment in (min(seconds, self.seconds - self._step), seconds - LAST_SECONDS):
                capture.set(cv2.CAP_PROP_POS_MSEC, max(0.0, moment) * 1000)
                decoded, picture = capture.read()
                if decoded:
                    return picture  # type: ignore[no-any-return]
        finally:
            capture.release()
        raise BadInput(f"{self.path}: the video is damaged or cut short at {seconds:g} s")
