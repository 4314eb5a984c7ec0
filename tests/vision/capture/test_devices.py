"""Each system's cameras, played by fakes."""

import os
import sys
import time
from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from referee.errors import BadInput
from vision.capture import cameras, open_source
from vision.capture.devices import Webcam, likeliest
from vision.capture.machine import THIS_MACHINE, CameraInfo, Machine, Permission, mac_permission
from vision.capture.probing import Answer

MJPG = cv2.VideoWriter.fourcc(*"MJPG")
DENIED = 1e9


class System:
    """`listed` gives each back end's cameras in its own order, and `rates` what it gets out of them."""

    def __init__(self, name, listed, rates=None, allowed_at=0.0):
        self.listed, self.rates, self.allowed_at = listed, rates or {}, allowed_at
        self.now, self.opened = 0.0, []
        self.machine = Machine(
            name,
            self.open,
            self.devices,
            lambda: self.now,
            self.sleep,
            permission=self.permission,
            probe=lambda _: Answer.NONE,
        )
        self.prompts = 0

    def devices(self, backend):
        return [CameraInfo(*device) for device in enumerate(self.listed.get(backend, []))]

    def permission(self, ask):
        self.prompts += ask
        if self.allowed_at == DENIED:
            return Permission.DENIED
        return Permission.GIVEN if self.now >= self.allowed_at else Permission.UNDECIDED

    def sleep(self, seconds):
        self.now += seconds

    def open(self, what, backend, settings):
        busy = any(it.works for it in self.opened)
        works = (
            what in [it.index for it in self.devices(backend)] and self.now >= self.allowed_at and not busy
        )
        self.opened.append(Device(self, what, backend, works, settings))
        return self.opened[-1]


class Device:
    def __init__(self, system, what, backend, works, options):
        self.system, self.what, self.backend, self.works, self.options = system, what, backend, works, options
        self.asked = {}

    def isOpened(self):
        return self.works

    def grab(self):
        self.system.now += 1 / (self.system.rates.get(self.backend) or 30)
        return self.works

    def retrieve(self):
        """As with DirectShow: a camera that is in use opens, and only this flag tells."""
        return self.system.rates.get(self.backend, 30) > 0, np.zeros((9, 16, 3), np.uint8)

    def read(self):
        return self.grab(), self.retrieve()[1]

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
        ((30, 30), cv2.CAP_MSMF, 0),
        ((31, 29), cv2.CAP_MSMF, 0),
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


def test_a_mac_waits_while_the_prompt_is_up_and_asks_for_no_format():
    system = mac(allowed_at=6)
    device = Webcam(0, system.machine).open()
    assert (device.works, system.prompts) == (True, 1)
    assert cv2.CAP_PROP_FOURCC not in device.asked
    assert os.environ["OPENCV_AVFOUNDATION_SKIP_AUTH"] == "1"


def test_a_mac_names_the_setting_at_once_when_permission_is_denied():
    system = mac(allowed_at=DENIED)
    with pytest.raises(BadInput, match="System Settings > Privacy & Security > Camera"):
        Webcam(0, system.machine).open()
    assert (system.now, system.prompts) == (0, 0)


def test_a_macs_permission_is_asked_of_avfoundation(monkeypatch):
    asked = []
    device = SimpleNamespace(
        authorizationStatusForMediaType_={"vide": 2}.get,
        requestAccessForMediaType_completionHandler_=lambda kind, _: asked.append(kind),
    )
    framework = SimpleNamespace(AVCaptureDevice=device, AVMediaTypeVideo="vide")
    monkeypatch.setitem(sys.modules, "AVFoundation", framework)
    assert (mac_permission(False), asked) == (Permission.DENIED, [])
    assert (mac_permission(True), asked) == (Permission.DENIED, ["vide"])


@pytest.mark.parametrize(
    "listed",
    [
        [("HD Pro Webcam C920", True), ("FaceTime HD Camera", False)],
        [("iPhone Camera", False), ("MacBook Air Camera", False), ("iPhone Desk View Camera", False)],
        [("OBSBOT Tiny", True), ("Integrated Camera", True), ("OBS Virtual Camera", False)],
        [("Integrated_Webcam_HD: Integrate", True), ("Integrated IR Camera", True)],
        [("USB Camera", True), ("Camo", False)],
    ],
)
def test_the_camera_over_the_table_is_preferred_wherever_it_is_listed(listed):
    for order in (listed, listed[::-1]):
        assert likeliest([CameraInfo(index, *it) for index, it in enumerate(order)]).name == listed[0][0]


def test_one_of_two_cameras_of_a_model_is_opened_again_by_its_number():
    machine = linux("Lid", "Webcam", "Webcam").machine
    assert [Webcam(index, machine).address for index in range(3)] == ["Lid", "1", "2"]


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
        ("ftp://phone.invalid/video", "a stream's address starts with http"),
        ("rtsp://me:secret@phone.invalid/live", r"^rtsp://phone.invalid/live: no video comes"),
        ("127.0.0.1", "a stream's address starts with http://"),
    ],
)
def test_a_source_that_is_not_there_gets_one_line(typed, line):
    with pytest.raises(BadInput, match=line):
        open_source(typed, machine=linux("Logi C270", "Logi C920").machine)


def test_no_camera_at_all_says_so():
    with pytest.raises(BadInput, match=r"^camera 0: no such camera; none is connected$"):
        open_source("0", machine=linux().machine)


def test_a_stream_is_opened_with_time_limits_and_one_decoding_thread():
    system = linux()
    with pytest.raises(BadInput):
        open_source("HTTP://phone.invalid/Video", machine=system.machine)
    (tried,) = system.opened
    assert tried.what == "http://phone.invalid/Video"
    options = dict(zip(tried.options[::2], tried.options[1::2], strict=True))
    assert options.pop(cv2.CAP_PROP_N_THREADS) == 1
    assert set(options) == {cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, cv2.CAP_PROP_READ_TIMEOUT_MSEC}


@pytest.mark.parametrize(
    "typed",
    [
        "rtsp://me:SECRET@cam.invalid/live",
        "rtsp://cam.invalid/live?key=SECRET",
        "rtsp://cam.invalid:554/user=admin_password=SECRET_channel=1_stream=0.sdp",
        "rtsp://cam.invalid/user=me&password=a@SECRET",
        "http://cam.invalid/SECRET/video",
        "rtsp://me:SECRET/1@cam.invalid/live",
        "rtsp://me:1/SECRET@cam.invalid/live",
        "rtsp://me:SECRET#@cam.invalid/live",
        "rtsp://me:SECRET",
        "rtsp://me:[SECRET@cam.invalid",
        " rtsp://me:SECRET@cam.invalid",
        *(
            f"{start}me:SECRET@cam.invalid/live"
            for start in ("", "rtsp:/", "rtsp//", "rtps://", "rtsp:", "://")
        ),
        *(f"{start}cam.invalid/SECRET" for start in ("", "rtsp:/", "rtsp//", "rtsp;//", "rtsp:\\\\", "//")),
        "cam:554/SECRET",
        "u:SECRET@cam",
        "cam/password=SECRET",
        "rtsp:/me:" + "SECRET" * 99,
    ],
)
def test_no_message_gives_away_a_password(typed):
    with pytest.raises(BadInput) as refusal:
        open_source(typed, machine=linux("Webcam").machine)
    assert "secret" not in str(refusal.value).lower()


def test_without_ffmpeg_a_file_goes_to_the_systems_decoder_and_the_lack_is_named(tmp_path):
    (film := tmp_path / "game.mkv").write_bytes(b"a film")
    system = linux()
    for typed in (film, "rtsp://phone.invalid/live"):
        with pytest.raises(BadInput, match="has no FFmpeg"):
            open_source(typed, machine=replace(system.machine, has_ffmpeg=lambda: False))
    assert [tried.backend for tried in system.opened] == [cv2.CAP_ANY]
