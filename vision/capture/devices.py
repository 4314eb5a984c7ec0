"""Finds and opens webcams, in the way that each operating system needs."""

import os
import re
from collections.abc import Sequence

import cv2

from referee.calls import say
from referee.errors import BadInput
from vision.capture import messages
from vision.capture.machine import THIS_MACHINE, CameraInfo, Capture, Machine, Permission, next_picture

WANTED_SIZE = (1280, 720)
WANTED_RATE = 60  # A camera gives the nearest that it has.
TRIAL_SECONDS = 0.7  # Of frames from each back end, to tell 5 or 10 a second from 30.
PERMISSION_SECONDS = 60.0  # For someone to answer the prompt on macOS.
RETRY_SECONDS = 0.5
NEAR_TIE = 1.15  # Rates that differ by less than this factor count as the same.
FIRST_READS = 2  # A camera that has just changed its format may fail the first.

# The first back end numbers the cameras. On Windows, DirectShow also lists virtual cameras.
BACKENDS = {
    "win32": (cv2.CAP_DSHOW, cv2.CAP_MSMF),
    "darwin": (cv2.CAP_AVFOUNDATION,),
    "linux": (cv2.CAP_V4L2,),
}
IN_USE = {"win32": messages.IN_USE_ON_WINDOWS, "linux": messages.IN_USE_ON_LINUX}
# In their names. A laptop's own camera faces its user, and so is seldom the one over the table.
NO_CAMERAS = ("virtual", "obs", "manycam", "snap camera", "broadcast", "infrared", "ir", "desk view")
LAPTOPS_OWN = (
    "facetime",
    "macbook",
    "imac",
    "integrated",
    "built",
    "internal",
    "front",
    "facing",
    "truevision",
)


def cameras(machine: Machine = THIS_MACHINE) -> list[CameraInfo]:
    return machine.devices(_backends(machine)[0])


def likeliest(found: Sequence[CameraInfo]) -> CameraInfo:
    """The camera that is likeliest to be over the table. Of equals, the one that was plugged in last."""

    def rank(camera: CameraInfo) -> tuple[bool, bool, bool, int]:
        words = f" {' '.join(re.findall('[a-z]+', camera.name.casefold()))} "
        is_real, is_apart = (
            all(f" {it} " not in words for it in marks) for marks in (NO_CAMERAS, LAPTOPS_OWN)
        )
        return is_real, is_apart, camera.is_usb, camera.index

    return max(found, key=rank)


class Webcam:
    """One camera, known by its name where the system gives one: indices change when it is replugged."""

    def __init__(self, index: int, machine: Machine) -> None:
        self._machine, self._index = machine, index
        self._backend = _backends(machine)[0]
        self._listed = {camera.index: camera.name for camera in machine.devices(self._backend)}
        self._known_as = self._listed.get(index)
        self.name = self._known_as or f"camera {index}"
        is_one_of_a_kind = list(self._listed.values()).count(self.name) == 1
        self.address = self.name if is_one_of_a_kind else str(index)

    def open(self) -> Capture:
        """The first time."""
        machine, name = self._machine, self.name
        if machine.system == "darwin" and self._known_as:
            self._get_permission()
        if capture := self._fastest() if len(_backends(machine)) > 1 else self.reopen():
            return capture
        if self._known_as:
            raise BadInput(say(IN_USE.get(machine.system, messages.IN_USE), name=name))
        if found := cameras(machine):
            raise BadInput(say(messages.NO_SUCH_CAMERA, name=name, cameras=listing(found)))
        raise BadInput(say(messages.NO_CAMERA_AT_ALL, name=name))

    def reopen(self) -> Capture | None:
        return self._try(self._backend)

    def _get_permission(self) -> None:
        machine = self._machine
        give_up = machine.clock() + PERMISSION_SECONDS
        permission = machine.permission(machine.permission(False) is Permission.UNDECIDED)
        while permission is Permission.UNDECIDED and machine.clock() < give_up:
            machine.sleep(RETRY_SECONDS)
            permission = machine.permission(False)
        if permission is not Permission.GIVEN:
            raise BadInput(say(messages.NOT_ALLOWED, name=self.name))
        os.environ["OPENCV_AVFOUNDATION_SKIP_AUTH"] = "1"  # OpenCV's own asking needs the main thread.

    def _fastest(self) -> Capture | None:
        """Which back end gets MJPG from a camera differs from one to the next, and only trying tells."""
        rates = {}
        for backend in _backends(self._machine):
            if capture := self._try(backend):
                rates[backend] = self._trial(capture)
                capture.release()  # A camera serves one at a time.
        if not rates:
            return None
        # Of the two, only Media Foundation says when a frame was taken.
        self._backend = max(rates, key=lambda it: rates[it] * (NEAR_TIE if it == cv2.CAP_MSMF else 1))
        return self.reopen()

    def _trial(self, capture: Capture) -> int:
        start, frames = self._machine.clock(), 0
        while self._machine.clock() - start < TRIAL_SECONDS and next_picture(capture) is not None:
            frames += 1
        return frames

    def _try(self, backend: int) -> Capture | None:
        if (index := self._index_in(backend)) is None:
            return None
        capture = self._machine.open(index, backend, ())
        if capture.isOpened():
            self._ask_for_speed(capture)
            if any(next_picture(capture) is not None for _ in range(FIRST_READS)):
                return capture
        capture.release()
        return None

    def _index_in(self, backend: int) -> int | None:
        if self._known_as is None:
            return self._index if backend == self._backend else None
        twins = [index for index, name in self._listed.items() if name == self._known_as]
        found = [camera.index for camera in self._machine.devices(backend) if camera.name == self._known_as]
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


def listing(found: Sequence[CameraInfo]) -> tuple[str, ...]:
    return tuple(f"{camera.index} ({camera.name})" for camera in found)


def _backends(machine: Machine) -> tuple[int, ...]:
    return BACKENDS.get(machine.system, (cv2.CAP_ANY,))
