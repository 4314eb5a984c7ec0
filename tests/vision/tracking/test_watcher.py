import cv2
import numpy as np
import pytest

from referee.sightings import Landed, Reach, Settled
from vision.finding import Finder
from vision.pipeline import Watcher
from vision.types import Frame


class CountingFinder(Finder):
    looks = 0

    def find(self, *arguments):
        self.looks += 1
        return super().find(*arguments)


def test_a_still_table_is_looked_at_only_at_the_start_and_its_clock_runs(sketch):
    film = sketch(rate=10)
    film.lay("ant-1", (0.5, 0.5))
    film.seconds = 45
    finder, seen = CountingFinder(), []
    watcher = Watcher(film.seats, None, finder)
    for frame in film.frames():
        seen += watcher.step(frame)
        if frame.t == 2:
            at_the_start = finder.looks
    assert finder.looks == at_the_start
    assert [(each.card, each.already) for each in seen if not isinstance(each, Settled)] == [(None, True)]
    assert seen[-1].t > 44


def test_a_caller_that_is_behind_loses_no_card_and_has_no_look_taken(sketch):
    film = sketch()
    film.put("West", "ant-2", (0.5, 0.5), 0.7)
    film.seconds = 2.5
    finder, seen = CountingFinder(), []
    watcher = Watcher(film.seats, None, finder)
    for frame in film.frames():
        behind, looks = 0.5 < frame.t < 2.0, finder.looks
        seen += (news := watcher.step(frame, behind))
        assert not behind or (finder.looks == looks and not any(isinstance(each, Settled) for each in news))
    (landed,) = [each for each in seen if isinstance(each, Landed)]
    assert landed.seat == "West"
    assert landed.t < 1.3


def test_a_camera_that_returns_at_another_size_or_shape_is_followed(sketch):
    film = sketch()
    film.lay("ant-1", (0.4, 0.5))
    film.seconds = 1.5
    watcher = Watcher(film.seats, None)
    tracks = []
    for frame in film.frames():
        if frame.t >= 1:
            frame = Frame(frame.t, frame.picture[:, :480].copy())
        elif frame.t >= 0.5:
            frame = Frame(frame.t, cv2.resize(frame.picture, (960, 540)))
        watcher.step(frame)
        tracks.append([card.track for card in watcher.cards])
    assert tracks[12] == tracks[28] == [1]
    assert tracks[-1] == [2]


def test_black_noisy_and_tiny_frames_are_no_sightings():
    numbers = np.random.default_rng(1)
    for shape in [(2, 2), (40, 700), (360, 640)]:
        watcher = Watcher({"North": (0.5, 0)}, None)
        seen = []
        for index in range(12):
            picture = numbers.integers(0, 256 if index % 4 > 1 else 1, (*shape, 3), np.uint8)
            seen += watcher.step(Frame(index / 15, picture))
        assert not [each for each in [*seen, *watcher.finish()] if isinstance(each, Landed)]


def test_a_source_with_no_frame_finishes_with_nothing():
    watcher = Watcher({}, None)
    assert (watcher.finish(), watcher.cards) == ([], [])


def between_bars(picture):
    return cv2.copyMakeBorder(picture, 380, 380, 0, 0, cv2.BORDER_CONSTANT)


def test_a_picture_between_black_bars_is_watched_like_any_other(sketch):
    film = sketch()
    film.put("North", "ant-2", (0.4, 0.4), 0.8, shown=True)
    frames = [Frame(it.t, between_bars(it.picture)) for it in film.frames()]
    film.frames = lambda: frames
    reach, landed = film.watch(Reach, Landed)
    assert (reach.seat, landed.seat, landed.card) == ("North", "North", "ant-2")
    assert reach.entry == pytest.approx((0.5, 380 / 1120), abs=0.05)
    assert landed.place.distance(0.4, (380 + 0.4 * 360) / 1120) < 0.1


def test_what_was_black_is_watched_once_something_shows_there(sketch):
    def dark_sides(picture):
        picture[:, :150] = picture[:, -150:] = 0
        return picture

    film = sketch(noise=0)
    film.effects.append(lambda picture, t: dark_sides(picture) if t < 0.5 else picture)
    film.put("West", "ant-2", (0.12, 0.5), 1.5)
    assert [it.card for it in film.watch(Landed)] == ["ant-2"]
