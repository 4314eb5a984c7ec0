import numpy as np
import pytest

from vision.watching.glance import glance_at
from vision.watching.recall import Moment, Recall
from vision.watching.trails import Trail, Trails

CARD = 0.15 * 104  # Its width, in a glance.
RATE = 30


def recalled(film):
    recall = Recall()
    for glance in map(glance_at, film.frames()):
        nothing = np.zeros(glance.small.shape[:2], np.uint8)
        recall.keep(Moment(glance.t, glance.fine, nothing, nothing, nothing))
    return recall, np.array(nothing.shape[::-1])


def slide(film, name, places, start):
    """It stays at the last of them."""
    for index, at in enumerate(places):
        card = film.lay(name, np.array(at), start=start + (index - 0.5) / RATE)
        if index < len(places) - 1:
            card["end"] = start + (index + 0.5) / RATE


def test_a_card_is_followed_back_to_where_it_came_from(sketch):
    film = sketch()
    slide(film, "ant-3", np.linspace((0.3, 0.3), (0.5, 0.5), 10), 0.1)
    recall, size = recalled(film)
    way = Trails(recall).of(size * 0.5, 0.45, -0.36, CARD)
    assert way.end == pytest.approx(size * 0.3, abs=3)


def test_a_card_that_lies_still_has_no_way(sketch):
    film = sketch()
    film.lay("ant-3", np.array([0.5, 0.5]))
    recall, size = recalled(film)
    assert Trails(recall).of(size * 0.5, 0.45, -0.4, CARD).length < 1


def test_a_card_has_lain_there_since_before_another_passed_over_it(sketch):
    film = sketch()
    film.seconds = 1.0
    film.lay("ant-3", np.array([0.5, 0.5]), start=0.19)
    film.lay("back", np.array([0.5, 0.5]), start=0.6)["end"] = 0.8
    recall, size = recalled(film)
    quad = np.float32(size * 0.5 + np.array([(-1, -1.4), (1, -1.4), (1, 1.4), (-1, 1.4)]) * CARD / 2)
    assert recall.appeared(quad, recall.moments[-1], ()) == pytest.approx((5 / RATE, 6 / RATE))


def test_a_trail_ends_where_a_card_at_rest_seems_to_leap():
    steps = [0, 0, 0, 0, 0, 6, 8, 8, 8]
    way = Trail(tuple(np.arange(9) / RATE), tuple(np.array([x, 0.0]) for x in steps))
    assert (way.last_rest(CARD), way.before_jolt(CARD).last_rest(CARD)) == (8, 4)


def test_a_card_came_no_earlier_than_its_place_was_last_empty(sketch):
    film = sketch()
    film.lay("ant-3", np.array([0.5, 0.5]))
    recall, size = recalled(film)
    quad = np.float32(size * 0.5 + np.array([(-1, -1.4), (1, -1.4), (1, 1.4), (-1, 1.4)]) * CARD / 2)
    assert recall.appeared(quad, recall.moments[-1], ()) is None
    assert recall.appeared(quad, recall.moments[-1], (), empty=0.21) == pytest.approx((0.21, 7 / RATE))
