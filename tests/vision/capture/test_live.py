"""A camera that misbehaves. Its clock is the test's, and moves only with its frames."""

from itertools import pairwise
from queue import Queue, SimpleQueue

import cv2
import numpy as np
import pytest

from vision.capture import Trouble, live
from vision.capture.live import LiveSource
from vision.capture.machine import Machine

NOISE = np.random.default_rng(0)


def lit(height=18, width=32):
    return NOISE.integers(60, 200, (height, width, 3), np.uint8)


def dark():
    return NOISE.integers(0, 12, (18, 32, 3), np.uint8)


class Camera:
    def __init__(self, stream=False, codec="MJPG"):
        self.codec = codec
        self.now, self.stamp, self.lines, self.releases = 0.0, 0.0, [], 0
        self._shown, self._asking = Queue(), SimpleQueue()
        machine = Machine("linux", clock=lambda: self.now, sleep=lambda _: None)
        self.source = LiveSource("Webcam", self, lambda: self, self.lines.append, machine, stream)
        self.await_read()

    def await_read(self):
        self._asking.get(timeout=30)

    def show(self, picture, after=1 / 30, stamp=0.0):
        """Returns once the capture thread has dealt with it."""
        self.now, self.stamp = self.now + after, stamp
        self._shown.put(picture)
        self.await_read()

    def film(self, picture, seconds, rate=30):
        """Shows frames to a reader that keeps up, and gives what it read."""
        frames = []
        for _ in range(round(seconds * rate)):
            self.show(picture(), 1 / rate)
            frames += self.taken()
        return frames

    def hang(self):
        """The read in progress returns only when something is put in the queue that this gives."""
        hung, self._shown = self._shown, Queue()
        return hung

    def taken(self):
        return list(iter(lambda: self.source.read(0), None))

    def grab(self):
        return True

    def retrieve(self):
        shown = self._shown
        self._asking.put(None)
        picture = shown.get()
        return (False, np.zeros((18, 32, 3), np.uint8)) if picture is None else (True, picture)  # DirectShow.

    def get(self, key):
        return cv2.VideoWriter.fourcc(*self.codec) if key == cv2.CAP_PROP_FOURCC else self.stamp * 1000

    def release(self):
        self.releases += 1

    def unplug(self):
        self.source.ended = True
        self._shown.put(None)
        self.source.close()


@pytest.fixture
def camera():
    yield (made := Camera())
    made.unplug()


def test_the_rate_is_measured_and_follows_the_light(camera):
    camera.film(lit, 2, rate=60)
    assert camera.source.rate == pytest.approx(60)
    camera.film(lit, 5, rate=15)
    assert camera.source.rate == pytest.approx(15)
    assert (camera.source.dropped, camera.lines) == (0, [])


def test_a_driver_that_sends_each_picture_twice_has_half_the_rate(camera):
    frames = []
    for _ in range(30):
        camera.show(picture := lit())
        camera.show(picture)
        frames += camera.taken()
    assert (len(frames), camera.source.rate) == (30, pytest.approx(15))


def test_the_drivers_timestamps_are_preferred_to_wavering_arrivals(camera):
    for number in range(20):
        camera.show(lit(), after=(0.02, 0.046)[number % 2], stamp=5000 + number * 0.033)
    gaps = [later.t - earlier.t for earlier, later in pairwise(camera.taken())]
    assert gaps == pytest.approx([0.033] * 19)
    assert camera.source.jitter < 1e-6


def test_time_never_runs_back_when_the_drivers_clock_does(camera):
    for stamp in (100.0, 100.033, 3.0, 3.033, 900.0, 0.0):
        camera.show(lit(), stamp=stamp)
    times = [frame.t for frame in camera.taken()]
    assert times == pytest.approx([number / 30 for number in range(1, 7)], abs=0.01)


@pytest.mark.parametrize(("codec", "jitter"), [("MJPG", 0.02), ("h264", 0)])
def test_a_streams_timestamps_are_used_unless_they_are_made_up(codec, jitter):
    camera = Camera(stream=True, codec=codec)
    for number in range(20):
        camera.show(lit(), after=(0.01, 0.05)[number % 2], stamp=1 + number * 0.04)
    assert camera.source.jitter == pytest.approx(jitter, abs=0.001)
    camera.unplug()


@pytest.mark.parametrize("stream", [False, True])
def test_a_still_table_that_repeats_itself_leaves_the_rate_as_it_is(stream):
    camera, picture = Camera(stream), lit()
    camera.film(lit, 1)
    assert camera.film(lambda: picture, 2)[-1].t > 2.7
    camera.film(lit, 0.3)
    assert (camera.source.rate, camera.source.jitter) == pytest.approx((30, 0), abs=1e-6)
    camera.unplug()


def test_a_slow_reader_gets_the_newest_frames_and_a_count_of_the_rest(camera):
    for _ in range(100):
        camera.show(lit(), after=0.03)
    waiting, frames = camera.source.waiting, camera.taken()
    assert waiting == len(frames) == 100 - camera.source.dropped
    assert (frames[0].t, frames[-1].t) == pytest.approx((2.01, 3.0))


def test_the_queue_is_bounded_in_bytes(camera, monkeypatch):
    monkeypatch.setattr(live, "QUEUE_BYTES", 5 * lit().nbytes)
    for _ in range(12):
        camera.show(lit())
    assert (camera.source.waiting, camera.source.dropped) == (5, 7)
    camera.source.catch_up()
    assert (camera.source.waiting, camera.source.dropped) == (0, 0)


def test_one_broken_frame_is_no_trouble(camera):
    camera.show(None)
    assert len(camera.film(lit, 0.1)) == 3
    assert (camera.lines, camera.releases) == ([], 0)


def test_an_unplugged_camera_is_reported_once_and_reconnected(camera):
    camera.film(lit, 0.2)
    assert camera.film(lambda: None, 1) == []
    assert camera.source.trouble is Trouble.LOST
    assert camera.releases > 0
    assert camera.film(lit, 0.2)[0].t == pytest.approx(1.233, abs=0.001)
    assert camera.source.trouble is None
    assert camera.lines == [
        "Webcam: the camera is unplugged, or has stopped; reconnecting",
        "Webcam: the picture is back",
    ]


def test_a_read_that_hangs_is_left_behind(camera):
    camera.film(lit, 0.1)
    hung = camera.hang()
    camera.now += 4
    assert camera.taken() == []
    assert camera.source.trouble is Trouble.LOST
    camera.await_read()  # By a new thread.
    assert len(camera.film(lit, 0.2)) == 6
    hung.put(None)
    assert camera.lines == ["Webcam: no picture is coming; reconnecting", "Webcam: the picture is back"]


def test_a_frozen_camera_is_reported_and_opened_again(camera):
    picture = lit()
    frames = camera.film(lambda: picture, 12)
    assert camera.source.trouble is Trouble.FROZEN
    assert frames[-1].t < 5.1
    assert camera.releases == 1
    assert camera.film(lit, 0.1)
    assert camera.lines == ["Webcam: the picture is frozen; reconnecting", "Webcam: the picture is back"]


def test_dark_frames_are_held_back_at_once_and_reported_only_if_they_last(camera):
    camera.film(lit, 0.1)
    assert (camera.film(dark, 0.5), camera.source.trouble) == ([], None)
    assert (camera.film(dark, 1), camera.source.trouble) == ([], Trouble.DARK)
    assert camera.film(lit, 0.1)
    assert camera.source.trouble is None


def test_a_card_on_a_black_cloth_is_not_darkness(camera):
    def cloth():
        picture = NOISE.integers(0, 12, (180, 320, 3), np.uint8)
        picture[70:105, 150:175] = 230
        return picture

    assert len(camera.film(cloth, 2)) == 60


def test_a_camera_that_returns_at_another_size_says_so(camera):
    camera.film(lit, 0.1)
    assert camera.film(lambda: lit(24, 32), 0.1)[0].picture.shape == (24, 32, 3)
    assert camera.lines == ["Webcam: the picture is back, now 32×24"]


def test_closing_frees_the_camera_and_ends_the_frames():
    camera = Camera()
    camera.show(lit())
    camera.unplug()
    camera.source._thread.join(30)
    assert (list(camera.source), camera.releases) == ([], 1)
