"""All that capture asks of the operating system, in one place, so that tests can be any system."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import cv2


class Capture(Protocol):
    """The part of `cv2.VideoCapture` that is used."""

    def isOpened(self) -> bool: ...
    def read(self) -> tuple[bool, Any]: ...
    def get(self, key: int, /) -> float: ...
    def set(self, key: int, value: float, /) -> bool: ...
    def release(self) -> None: ...


def open_capture(what: int | str, backend: int, settings: Sequence[int] = ()) -> Capture:
    if os.environ.get("OPENCV_LOG_LEVEL") == "SILENT":  # A program that loaded OpenCV first has missed it.
        getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # It moved there in OpenCV 4.13.
    return cv2.VideoCapture(what, backend, list(settings))


def list_devices(backend: int) -> list[tuple[int, str]]:
    """Each camera's index and name, in the order that this back end of OpenCV has them."""
    from cv2_enumerate_cameras import enumerate_cameras

    try:
        return sorted((camera.index, camera.name) for camera in enumerate_cameras(backend))
    except (OSError, RuntimeError, ImportError):
        return []  # A camera can still be opened by its index.


@dataclass(frozen=True)
class Machine:
    system: str = sys.platform
    open: Callable[[int | str, int, Sequence[int]], Capture] = open_capture
    devices: Callable[[int], list[tuple[int, str]]] = list_devices
    # On Windows before Python 3.13, `monotonic` ticks at 15.6 ms.
    clock: Callable[[], float] = time.perf_counter
    sleep: Callable[[float], None] = time.sleep


THIS_MACHINE = Machine()
