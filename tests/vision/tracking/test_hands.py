import cv2
import numpy as np
import pytest

from referee.sightings import Reach, Withdrew
from tableref.simulator import simulate
from vision.pipeline import Watcher

MIDDLE = (0.5, 0.5)
TEN = [
    (0.25, 0),
    (0.5, 0),
    (0.75, 0),
    (1, 0.25),
    (1, 0.75),
    (0.75, 1),
    (0.5, 1),
    (0.25, 1),
    (0, 0.75),
    (0, 0.25),
]


def test_ten_seats_each_reach_once_and_go_back(sketch):
    film = sketch({f"Seat {index}": at for index, at in enumerate(TEN)}, card=0.12, rate=20)
    for index, seat in enumerate(film.seats):
        film.visit(seat, (0.42 + 0.08 * (index % 3), 0.5), 0.7 + 0.9 * index, stays=0.1)
    seen = film.watch(Reach, Withdrew)
    assert [each.seat for each in seen if isinstance(each, Reach)] == list(film.seats)
    assert [each.seat for each in seen if isinstance(each, Withdrew)] == list(film.seats)


def test_arms_that_cross_keep_their_seats(sketch):
    film = sketch()
    film.visit("West", (0.7, 0.55), 0.8, stays=0.8)
    film.visit("North", (0.45, 0.8), 1.1)
    assert list(dict.fromkeys(each.seat for each in film.watch(Reach))) == ["West", "North"]


def test_with_no_seats_a_reach_says_where_it_came_in(sketch):
    film = sketch({"East": (1.0, 0.3)})
    film.visit("East", MIDDLE, 0.8)
    frames = list(film.frames())
    film.seats, film.frames = {}, lambda: frames
    (reach,) = film.watch(Reach)
    assert reach.seat is None
    assert reach.entry == pytest.approx((1.0, 0.3), abs=0.06)


def test_fingers_that_rest_at_the_edge_are_no_reach(sketch):
    film = sketch(card=0.12)
    film.visit("South", (0.5, 0.99), 0.6, stays=4.5)
    film.visit("North", MIDDLE, 4.4)
    assert [each.seat for each in film.watch(Reach)] == ["North"]


def test_an_arm_in_the_first_frame_leaves_no_ghost(sketch):
    film = sketch()
    film.visit("West", MIDDLE, 0.0, stays=0.6)
    film.visit("North", (0.3, 0.5), 2.6)
    assert [each.seat for each in film.watch(Reach)] == ["North"]


def leaning(picture, t):
    shadow = cv2.circle(np.zeros((45, 80), np.uint8), (int(45 * np.sin(1.3 * t)) - 12, 22), 16, 110, -1)
    return cv2.multiply(
        picture, cv2.merge([~cv2.resize(cv2.blur(shadow, (5, 5)), (640, 360))] * 3), scale=1 / 255
    )


def exposure(picture, t):
    return cv2.convertScaleAbs(picture, alpha=1 + 0.35 * np.sin(4 * t))


def flicker(picture, t):
    bands = 1 + 0.08 * np.sin(np.arange(len(picture)) / 25 + 640 * t)
    return (picture * bands[:, None, None]).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("light", [leaning, exposure, flicker])
def test_light_alone_is_nothing(sketch, light):
    film = sketch(rate=20)
    film.lay("ant-1", (0.3, 0.5))
    film.effects.append(light)
    film.seconds = 2.5
    assert [each.card for each in film.watch()] == ["ant-1"]


def test_a_bump_that_cannot_be_steadied_on_a_chequered_cloth_is_no_arms():
    match = simulate("moth", 71, busy=True)
    bump = next(t for t, hazard in match.truth.hazards if hazard == "camera bumped" and t > 45)
    watcher = Watcher(match.table.seats, None)
    seen = [it for frame in match.film().frames(bump - 0.6, bump + 0.7) for it in watcher.step(frame)]
    assert not any(isinstance(it, Reach) for it in seen)
