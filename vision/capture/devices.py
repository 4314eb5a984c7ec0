"""Finds and opens webcams, in the way that each operating system needs."""

import os
from dataclasses import dataclass

import cv2

from referee.errors import BadInput
from vision.capture.machine import THIS_MACHINE, Capture, Machine

WANTED_SIZE = (1280, 720)
WANTED_RATE = 60  # A camera gives the nearest that it has.
TRIAL_SECONDS = 0.7  # Of frames from each back end, to tell 5 or 10 a second from 30.
PERMISSION_SECONDS = 20.0  # For someone to answer the prompt on macOS.
RETRY_SECONDS = 0.5
FIRST_READS = 2  # A camera that has just changed its format may fail the first.

# The first back end numbers the cameras. On Windows, DirectShow also lists virtual cameras.
BACKENDS = {
    "win32": (cv2.CAP_DSHOW, cv2.CAP_MSMF),
    "darwin": (cv2.CAP_AVFOUNDATION,),
    "linux": (cv2.CAP_V4L2,),
}
MENDING = {
    "win32": "close other programs that use it, and see Settings > Privacy & security > Camera",
    "darwin": "allow your terminal under System Settings > Privacy & Security > Camera, and start it again",
    "linux": "close other programs that use it, and see that you are in the group 'video'",
}


@dataclass(frozen=True, slots=True)
class CameraInfo:
    index: int  # As text, this opens it; so does the name, which survives replugging.
    name: str


def cameras(machine: Machine = THIS_MACHINE) -> list[CameraInfo]:
    return [CameraInfo(*device) for device in machine.devices(_backends(machine)[0])]


class Webcam:
    """One camera, known by its name where the system gives one: indices change when it is replugged."""

    def __init__(self, index: int, machine: Machine) -> None:
        self._machine, self._index = machine, index
        self._backend = _backends(machine)[0]
        self._listed = dict(machine.devices(self._backend))
        self._known_as = self._listed.get(index)
        self.name = self._known_as or f"camera {index}"

    def open(self) -> Capture:
        """The first time. On macOS only the main thread can ask for permission."""
        machine = self._machine
        capture = self._fastest() if len(_backends(machine)) > 1 else self.reopen()
        if machine.system == "darwin" and self._known_as:
            # The first open puts up the prompt, and fails without waiting for the answer.
            give_up = machine.clock() + PERMISSION_SECONDS
            while capture is None and machine.clock() < give_up:
                machine.sleep(RETRY_SECONDS)
                capture = self.reopen()
            if capture is not None:
                os.environ["OPENCV_AVFOUNDATION_SKIP_AUTH"] = "1"  # Reconnecting is not on the main thread.
        if capture is not None:
            return capture
        if self._known_as:
            raise BadInput(
                f"{self.name}: the camera gives no picture; {MENDING.get(machine.system, 'is it in use?')}"
            )
        raise BadInput(f"{self.name}: no such camera; {listing(cameras(machine))}")

    def reopen(self) -> Capture | None:
        return self._try(self._backend)

    def _fastest(self) -> Capture | None:
        """Which back end gets MJPG from a camera differs from one to the next, and only trying tells."""
        rates = {}
        for backend in _backends(self._machine):
            if capture := self._try(backend):
                rates[backend] = self._trial(capture)
                capture.release()  # A camera serves one at a time.
        if not rates:
            return None
        self._backend = max(rates, key=rates.__getitem__)
        return self.reopen()

    def _trial(self, capture: Capture) -> int:
        start, frames = self._machine.clock(), 0
        while self._machine.clock() - start < TRIAL_SECONDS and capture.read()[0]:
            frames += 1
        return frames // 3  # Coarse, so that a near tie goes to the first, which opens sooner.

    def _try(self, backend: int) -> Capture | None:
        if (index := self._index_in(backend)) is None:
            return None
        capture = self._machine.open(index, backend, ())
        if capture.isOpened():
            self._ask_for_speed(capture)
            if any(capture.read()[0] for _ in range(FIRST_READS)):
                return capture
        capture.release()
        return None

    def _index_in(self, backend: int) -> int | None:
        if self._known_as is None:
            return self._index if backend == self._backend else None
        twins = [index for index, name in self._listed.items() if name == self._known_as]
        found = [index for index, name in self._machine.devices(backend) if name == self._known_as]
        # Of two cameras of one model, never take the other one for ours.
        return found[twins.index(self._index)] if len(found) >= len(twins) else None

    def _ask_for_speed(self, capture: Capture) -> None:
        """Uncompressed pictures of this size fill a USB cable at 5 or 10 a second."""
        size = [(cv2.CAP_PROP_FRAME_WIDTH, WANTED_SIZE[0]), (cv2.CAP_PROP_FRAME_HEIGHT, WANTED_SIZE[1])]
        rate = [(cv2.CAP_PROP_FPS, WANTED_RATE)]
        mjpg = [(cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))]
        # macOS offers no format; DirectShow forgets it when the rate is set; V4L2's rates depend on it.
        orders = {"darwin": size + rate, "win32": size + rate + mjpg}
        for key, value in orders.get(self._machine.system, mjpg + size + rate):
            capture.set(key, value)


def listing(found: list[CameraInfo]) -> str:
    names = ", ".join(f"{camera.index} ({camera.name})" for camera in found)
    return f"the cameras are {names}" if found else "none is connected"


def _backends(machine: Machine) -> tuple[int, ...]:
    return BACKENDS.get(machine.system, (cv2.CAP_ANY,))
