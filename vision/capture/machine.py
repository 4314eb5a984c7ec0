"""All that capture asks of the operating system, in one place, so that tests can be any system."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from importlib import import_module
from typing import Any, Protocol
from urllib.parse import SplitResult

import cv2

from vision.capture.probing import Answer, probe
from vision.types import Picture


@dataclass(frozen=True, slots=True, order=True)
class CameraInfo:
    index: int  # As text, this opens it; so does the name, which survives replugging.
    name: str
    is_usb: bool = False


class Permission(IntEnum):
    """As AVFoundation numbers them."""

    UNDECIDED = 0
    RESTRICTED = 1
    DENIED = 2
    GIVEN = 3


class Capture(Protocol):
    """The part of `cv2.VideoCapture` that is used."""

    def isOpened(self) -> bool: ...
    def grab(self) -> bool: ...
    def retrieve(self) -> tuple[bool, Any]: ...
    def read(self) -> tuple[bool, Any]: ...
    def get(self, key: int, /) -> float: ...
    def set(self, key: int, value: float, /) -> bool: ...
    def release(self) -> None: ...


def open_capture(what: int | str, backend: int, settings: Sequence[int] = ()) -> Capture:
    if os.environ.get("OPENCV_LOG_LEVEL") == "SILENT":  # A program that loaded OpenCV first has missed it.
        getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # It moved there in OpenCV 4.13.
    return cv2.VideoCapture(what, backend, list(settings))


def next_picture(capture: Capture) -> Picture | None:
    """Not `read`, which with DirectShow reports a black picture as good when the camera gave none."""
    retrieved, picture = capture.retrieve() if capture.grab() else (False, None)
    return picture if retrieved else None


def has_ffmpeg() -> bool:
    """Some wheels of OpenCV, for Windows on Arm and for Intel Macs, have none."""
    return cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG)


def mac_permission(ask: bool) -> Permission:
    """`ask` puts up the prompt, and does not wait for its answer. Unlike OpenCV's, any thread may."""
    framework = import_module("AVFoundation")
    device, video = framework.AVCaptureDevice, framework.AVMediaTypeVideo
    if ask:
        device.requestAccessForMediaType_completionHandler_(video, lambda _: None)
    return Permission(device.authorizationStatusForMediaType_(video))


def list_devices(backend: int) -> list[CameraInfo]:
    """In the order that this back end of OpenCV has them."""
    from cv2_enumerate_cameras import enumerate_cameras

    try:
        return sorted(CameraInfo(it.index, it.name, it.vid is not None) for it in enumerate_cameras(backend))
    except (OSError, RuntimeError, ImportError):
        return []  # A camera can still be opened by its index.


@dataclass(frozen=True)
class Machine:
    system: str = sys.platform
    open: Callable[[int | str, int, Sequence[int]], Capture] = open_capture
    devices: Callable[[int], list[CameraInfo]] = list_devices
    # On Windows before Python 3.13, `monotonic` ticks at 15.6 ms.
    clock: Callable[[], float] = time.perf_counter
    sleep: Callable[[float], None] = time.sleep
    has_ffmpeg: Callable[[], bool] = has_ffmpeg
    permission: Callable[[bool], Permission] = mac_permission
    probe: Callable[[SplitResult], Answer] = probe


THIS_MACHINE = Machine()
