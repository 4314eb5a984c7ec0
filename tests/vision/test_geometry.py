import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vision.geometry import card_size, flatten, frame_of, overlap, uncovered, unlikeness, upright


def card(x, y, turn=0.0, width=60, length=90):
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, length / 2)
    cos, sin = np.cos(turn), np.sin(turn)
    return (corners @ np.array([[cos, sin], [-sin, cos]]) + (x, y)).astype(np.float32)


@given(st.floats(0, 6.28), st.integers(0, 3), st.booleans())
def test_an_upright_quad_runs_clockwise_from_its_higher_short_edge(turn, start, backwards):
    quad = np.roll(card(100, 100, turn), start, axis=0)
    a, b, c, d = upright(quad[::-1].copy() if backwards else quad)
    assert np.linalg.norm(b - a) == pytest.approx(60, abs=0.01)
    assert (b - a)[0] * (c - b)[1] - (b - a)[1] * (c - b)[0] > 0
    assert a[1] + b[1] <= c[1] + d[1] + 0.01


def test_overlap_is_intersection_over_union():
    assert overlap(card(0, 0), card(0, 0)) == pytest.approx(1)
    assert overlap(card(0, 0), card(30, 0)) == pytest.approx(1 / 3)
    assert overlap(card(0, 0), card(200, 0)) == 0


def test_a_card_has_one_size_at_any_turn():
    assert card_size(card(0, 0, 1.1)) == pytest.approx((60, 90))


def test_what_lies_under_another_card_is_not_uncovered():
    clear = uncovered(card(100, 100), [card(130, 100, length=200)])
    assert clear[:, :15].all()
    assert not clear[:, 17:].any()


def test_flattening_a_whole_picture_gives_it_back():
    picture = np.random.default_rng(0).integers(0, 255, (30, 20, 3), np.uint8)
    assert (flatten(picture, frame_of(20, 30), 20, 30) == picture).all()


def test_fine_print_is_averaged_and_not_sampled():
    stripes = np.zeros((900, 900, 3), np.uint8)
    stripes[:, ::2] = 200
    assert np.abs(flatten(stripes, card(450, 450, 0.1, 500, 700), 40, 56).astype(int) - 100).max() < 15


@given(st.floats(0, 7), st.floats(0.5, 1))
def test_a_card_is_like_its_neighbour_however_it_is_turned_on_a_slanting_table(turn, slant):
    def seen(quad):
        return quad * np.float32((1, slant))

    neighbour = seen(card(0, 0, 0.3, 63, 88))
    assert unlikeness(seen(card(200, 0, turn, 63, 88)), neighbour) == pytest.approx((1, 1), abs=0.1)
    size, shape = unlikeness(seen(card(200, 0, turn, 50, 300)), neighbour)
    assert size > 1.4
    assert shape > 1.4


def test_outlines_that_differ_only_by_rounding_overlap_wholly():
    quad = np.array([(288.9055, 94.349), (324.631, 94.745), (325.1255, 50.135), (289.4, 49.739)], np.float32)
    for rounding in np.random.default_rng(0).normal(0, 1e-5, (30, 4, 2)):
        assert overlap(quad, (quad + rounding).astype(np.float32)) == 1
