"""Each system's cameras, played by fakes."""

import os
import time

import cv2
import numpy as np
import pytest

from referee.errors import BadInput
from vision.capture import cameras, open_source
from vision.capture.devices import Webcam
from vision.capture.machine import THIS_MACHINE, Machine

MJPG = cv2.VideoWriter.fourcc(*"MJPG")


class System:
    """`listed` gives each back end's cameras in its own order, and `rates` what it gets out of them."""

    def __init__(self, name, listed, rates=None, allowed_at=0.0):
        self.listed, self.rates, self.allowed_at = listed, rates or {}, allowed_at
        self.now, self.opened = 0.0, []
        self.machine = Machine(name, self.open, self.devices, lambda: self.now, self.sleep)

    def devices(self, backend):
        return list(enumerate(self.listed.get(backend, [])))

    def sleep(self, seconds):
        self.now += seconds

    def open(self, what, backend, settings):
        busy = any(it.works for it in self.opened)
        works = what in dict(self.devices(backend)) and self.now >= self.allowed_at and not busy
        self.opened.append(Device(self, what, backend, works and self.rates.get(backend, 30) > 0, settings))
        return self.opened[-1]


class Device:
    def __init__(self, system, what, backend, works, options):
        self.system, self.what, self.backend, self.works, self.options = system, what, backend, works, options
        self.asked = {}

    def isOpened(self):
        return self.works

    def read(self):
        self.system.now += 1 / self.system.rates.get(self.backend, 30)
        return self.works, np.zeros((9, 16, 3), np.uint8)

    def get(self, key):
        return 0.0

    def set(self, key, value):
        self.asked[key] = value

    def release(self):
        self.works = False


def linux(*names):
    return System("linux", {cv2.CAP_V4L2: list(names)})


def windows(direct_show, media_foundation):
    listed = {cv2.CAP_DSHOW: ["Virtual", "Webcam"], cv2.CAP_MSMF: ["Webcam"]}
    return System("win32", listed, {cv2.CAP_DSHOW: direct_show, cv2.CAP_MSMF: media_foundation})


def mac(allowed_at):
    return System("darwin", {cv2.CAP_AVFOUNDATION: ["FaceTime"]}, allowed_at=allowed_at)


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))


def test_linux_asks_for_mjpg_before_the_size_and_the_rate():
    device = Webcam(0, linux("Webcam").machine).open()
    assert list(device.asked.items()) == [
        (cv2.CAP_PROP_FOURCC, MJPG),
        (cv2.CAP_PROP_FRAME_WIDTH, 1280),
        (cv2.CAP_PROP_FRAME_HEIGHT, 720),
        (cv2.CAP_PROP_FPS, 60),
    ]


@pytest.mark.parametrize(
    ("rates", "backend", "index"),
    [
        ((5, 30), cv2.CAP_MSMF, 0),
        ((30, 10), cv2.CAP_DSHOW, 1),
        ((30, 30), cv2.CAP_DSHOW, 1),
        ((0, 15), cv2.CAP_MSMF, 0),
    ],
)
def test_windows_keeps_the_faster_back_end_at_that_back_ends_own_index(rates, backend, index):
    device = Webcam(1, windows(*rates).machine).open()
    assert (device.backend, device.what, device.works) == (backend, index, True)
    assert list(device.asked.items())[-1] == (cv2.CAP_PROP_FOURCC, MJPG)


def test_windows_opens_a_virtual_camera_that_only_direct_show_has():
    device = Webcam(0, windows(15, 60).machine).open()
    assert (device.backend, device.what) == (cv2.CAP_DSHOW, 0)


def test_windows_names_the_privacy_setting_when_a_camera_gives_nothing():
    with pytest.raises(BadInput, match=r"^Webcam: .*Privacy & security > Camera$"):
        Webcam(1, windows(0, 0).machine).open()


def test_a_mac_tries_again_while_the_prompt_is_up_and_asks_for_no_format():
    device = Webcam(0, mac(allowed_at=6).machine).open()
    assert device.works
    assert cv2.CAP_PROP_FOURCC not in device.asked
    assert os.environ["OPENCV_AVFOUNDATION_SKIP_AUTH"] == "1"


def test_a_mac_names_the_setting_when_permission_is_denied():
    with pytest.raises(BadInput, match="System Settings > Privacy & Security > Camera"):
        Webcam(0, mac(allowed_at=1e9).machine).open()


def test_a_mac_does_not_wait_for_a_camera_that_is_not_there():
    system = mac(allowed_at=0)
    with pytest.raises(BadInput, match=r"camera 3: no such camera; the cameras are 0 \(FaceTime\)"):
        Webcam(3, system.machine).open()
    assert system.now == 0


def test_a_replugged_camera_is_found_by_its_name():
    system = linux("Lid", "Webcam")
    webcam = Webcam(1, system.machine)
    webcam.open().release()
    system.listed[cv2.CAP_V4L2] = ["Lid"]
    assert webcam.reopen() is None
    system.listed[cv2.CAP_V4L2] = ["Webcam", "Lid"]
    assert webcam.reopen().what == 0


def test_an_unplugged_camera_is_not_replaced_by_its_twin():
    system = linux("Webcam", "Webcam")
    webcam = Webcam(0, system.machine)
    system.listed[cv2.CAP_V4L2] = ["Webcam"]
    assert webcam.reopen() is None


def test_cameras_are_listed_in_opencvs_order():
    listed = cameras(windows(30, 30).machine)
    assert [(it.index, it.name) for it in listed] == [(0, "Virtual"), (1, "Webcam")]


def test_the_clock_is_the_one_that_is_fine_on_windows():
    assert THIS_MACHINE.clock is time.perf_counter


@pytest.mark.parametrize("typed", ["1", " 1 ", "/dev/video1", "Logi C920", "c920"])
def test_a_camera_is_picked_by_number_or_name(typed):
    with open_source(typed, machine=linux("Lid", "Logi C920").machine) as source:
        assert (source.name, source.live) == ("Logi C920", True)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("7", r"camera 7: no such camera; the cameras are 0 \(Logi C270\), 1 \(Logi C920\)"),
        ("logi", "logi: that could be more than one camera"),
        ("Logi C921", r"did you mean Logi C920\?"),
        ("game.mp4", "game.mp4: no such file"),
        ("", "name a video file or a camera"),
        (".", "a folder, where a video file or a camera is needed"),
        ("phone", "phone: no such file or camera; the cameras are"),
        ("ftp://phone.invalid/video", "a stream's address starts with one of http"),
        ("rtsp://me:secret@phone.invalid/live?key=secret", r"^rtsp://phone.invalid/live: no video comes"),
    ],
)
def test_a_source_that_is_not_there_gets_one_line(typed, line):
    with pytest.raises(BadInput, match=line):
        open_source(typed, machine=linux("Logi C270", "Logi C920").machine)


def test_no_camera_at_all_says_so():
    with pytest.raises(BadInput, match=r"^camera 0: no such camera; none is connected$"):
        open_source("0", machine=linux().machine)


def test_a_stream_is_opened_with_time_limits():
    system = linux()
    with pytest.raises(BadInput):
        open_source("HTTP://phone.invalid/Video", machine=system.machine)
    (tried,) = system.opened
    assert tried.what == "http://phone.invalid/Video"
    assert tried.options[::2] == (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, cv2.CAP_PROP_READ_TIMEOUT_MSEC)
