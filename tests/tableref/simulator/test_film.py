import cv2
import numpy as np
import pytest

from referee.errors import BadInput
from referee.games import GAMES
from tableref.simulator import simulate, slap_clip
from vision.geometry import flatten

SMALL = (320, 180)


def likeness(one, other):
    a, b = (cv2.resize(it, (20, 28), interpolation=cv2.INTER_AREA).ravel() for it in (one, other))
    return np.corrcoef(a, b)[0, 1]


def changed(one, other):
    return cv2.absdiff(one, other).max(axis=2) > 30


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_is_the_same_whatever_was_drawn_before_it(game):
    match = simulate(game, 4, busy=True)
    moments = np.linspace(0, match.seconds, 150).tolist()
    forwards, backwards = match.film(SMALL), match.film(SMALL)
    first = [forwards.frame(t).picture for t in moments]
    second = [backwards.frame(t).picture for t in reversed(moments)]
    assert np.array_equal(first, second[::-1])


@pytest.mark.parametrize("rate", [15, 29.97, 60])
def test_frames_come_at_the_rate_and_size_asked_for(rate):
    frames = list(slap_clip(0).film(SMALL, rate).frames(0, 0.5))
    assert [frame.t for frame in frames] == pytest.approx(np.arange(0, 0.5, 1 / rate))
    assert {(frame.picture.shape, frame.picture.dtype.name) for frame in frames} == {((180, 320, 3), "uint8")}


def test_the_true_corners_hold_the_true_card():
    match = simulate("mooshtatil", 0)
    film, t = match.film(), match.truth.stage.visits[0].end
    picture, quads = film.frame(t).picture, film.quads(t)
    assert sorted(name for name, _ in quads) == sorted(["back", *match.truth.events[0]["cards"]])
    for name, quad in quads:
        flat = flatten(picture, quad, 60, 84)
        assert max(match.deck.faces(), key=lambda face: likeness(flat, face[1]))[0] == name


def test_an_arm_comes_in_at_its_seat():
    match = simulate("cockroach-poker", 1)
    film, visit = match.film(SMALL), match.truth.stage.visits[0]
    empty = film.frame(0).picture
    first = next(it for frame in film.frames(visit.start) if (it := changed(frame.picture, empty)).sum() > 60)
    where = np.argwhere(first).mean(axis=0)[::-1] / SMALL
    assert where == pytest.approx(match.table.seats[visit.arm.seat], abs=0.12)


def test_hands_hide_the_mosquito_once_they_are_down():
    clip = slap_clip(2)
    film, times = clip.film(SMALL), clip.truth.events[-1]["times"].values()
    name, quad = film.quads(min(times))[-1]
    before, after = (
        likeness(flatten(film.frame(t).picture, quad, 20, 28), clip.deck.picture(name))
        for t in (min(times) - 0.3, max(times))
    )
    assert before > 0.7
    assert after < 0.4


def test_a_still_table_has_noise_and_nothing_else():
    one, other = (frame.picture for frame in slap_clip(0).film(SMALL).frames(0, 0.05))
    assert 0.5 < cv2.absdiff(one, other).mean() < 5
    assert not changed(one, other).any()


def test_a_bump_moves_the_picture_and_the_true_corners_with_it():
    match = next(
        it for seed in range(20) if (it := simulate("cockroach-poker", seed, busy=True)).truth.stage.shakes
    )
    film, t = match.film(), match.seconds - 0.1
    assert match.truth.stage.camera_at(t).shift != (0, 0)
    name, quad = film.quads(t)[-1]
    flat = flatten(film.frame(t).picture, quad, 60, 84)
    assert max(likeness(flat, face.picture()) for face in match.deck.faces_of(name)) > 0.8


@pytest.mark.parametrize(("size", "rate", "words"), [((640, 480), 30, "16:9"), (SMALL, 0, "frames a second")])
def test_a_film_that_cannot_be_made_is_refused(size, rate, words):
    with pytest.raises(BadInput, match=words):
        slap_clip(0).film(size, rate)
