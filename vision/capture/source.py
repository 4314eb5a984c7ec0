"""What every source of frames offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Self

from vision.types import Frame, Picture

Report = Callable[[str], None]

POLL_SECONDS = 0.1  # Short, since on Windows a wait cannot be broken by Ctrl-C.


class Trouble(Enum):
    LOST = auto()
    FROZEN = auto()
    DARK = auto()
    AWAY = auto()  # A phone that is locked, or off the Wi-Fi.


class Source(ABC):
    """Iterate over it for its frames, or `read` them one by one; close it after."""

    live = False  # A camera or a stream: it does not wait for a slow reader.

    def __init__(self, name: str, report: Report | None) -> None:
        self.name = name  # It may be shown to anyone.
        self.address = name  # What opens it again. A stream's may hold a password.
        self.rate = 0.0  # Frames a second: what a file declares, or what a camera really gives.
        self.jitter = 0.0  # Seconds by which a frame's time may be off.
        self.seconds: float | None = None  # A file's length, if it says.
        self.dropped = 0  # Frames that a camera gave and nobody read in time.
        self.cover: Picture | None = None  # A file's first picture.
        self.trouble: Trouble | None = None  # For as long as a camera gives no usable picture.
        self.warning: str | None = None  # One line on that trouble, or on a file's ending too soon.
        self.ended = False
        self._report: Report = report or (lambda line: None)

    @abstractmethod
    def read(self, timeout: float = POLL_SECONDS) -> Frame | None:
        """The next frame. None if a camera has none within the timeout, or the source has `ended`."""

    @abstractmethod
    def close(self) -> None:
        """Ends the frames. Any thread may call it, and more than once."""

    @property
    def waiting(self) -> int:
        """How many frames a camera is ahead of its reader."""
        return 0

    def catch_up(self) -> None:  # noqa: B027  (A file has nothing to do.)
        """Forgets the frames that a camera gave while its reader was getting ready."""

    def __iter__(self) -> Iterator[Frame]:
        while not self.ended:
            if (frame := self.read()) is not None:
                yield frame

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
