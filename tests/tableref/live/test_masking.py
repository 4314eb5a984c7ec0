"""Whatever is outside the public zones must make no difference to anything that is shown."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.sightings import Place
from referee.zones import Zone
from tableref.live.masking import CLOTH, public_zones
from tableref.live.snapshot import View
from vision.pipeline import LyingCard

WIDTH, HEIGHT = 320, 180
FRACTION = st.floats(-0.1, 1.1)


def zone_at(x, y, card=24.0):
    return Zone("discard", Place(x, y, card / WIDTH, card / HEIGHT), 1.5)


@given(st.lists(st.builds(zone_at, FRACTION, FRACTION, st.floats(4, 60)), max_size=3), st.integers(100, 400))
def test_nothing_outside_the_zones_reaches_the_screen(zones, longest):
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    secret = np.ones((HEIGHT, WIDTH), bool)
    for zone in zones:
        reach = (
            zone.radius * zone.place.card_x * WIDTH + 2 * max(1, WIDTH / longest) + 2
        )  # Pixels are averaged.
        secret &= np.hypot(xs - zone.place.x * WIDTH, ys - zone.place.y * HEIGHT) > reach
    one = np.full((HEIGHT, WIDTH, 3), 120, np.uint8)
    other = np.where(secret[..., None], np.uint8(255), one)
    first, second = (View(0, tuple(zones), picture, ()).picture(longest) for picture in (one, other))
    assert np.array_equal(first, second)


def test_only_cards_inside_the_zones_are_named():
    quad = np.float32([[0, 0], [24, 0], [24, 34], [0, 34]])
    cards = (LyingCard(1, quad + np.float32([148, 73]), "ant-2"), LyingCard(2, quad, "moth-5"))
    view = View(0, (zone_at(0.5, 0.5),), np.zeros((HEIGHT, WIDTH, 3), np.uint8), cards)
    assert [name for name, _ in view.cards()] == ["ant-2"]


@pytest.mark.parametrize(("pins", "middle"), [({}, (0.5, 0.5)), ({"nest": (0.3, 0.6)}, (0.3, 0.6))])
def test_until_the_piles_are_found_only_their_pins_or_the_middle_show(pins, middle):
    (zone,) = public_zones((), pins, WIDTH, HEIGHT)
    assert (zone.place.x, zone.place.y) == middle


def test_the_edges_stay_hidden_even_when_the_round_seems_over(game):
    game.flip("number-2").match.press({"event": "out", "player": "East"})
    picture = game.wait(1).shown.view.picture(WIDTH)
    assert game.shown.state.turn == ()
    assert tuple(picture[90, 160][1:]) == (200, 200)
    assert (np.vstack([picture[:20], picture[-20:]]) == CLOTH).all()
