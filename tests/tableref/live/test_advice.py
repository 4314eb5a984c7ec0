from math import cos, radians

import numpy as np
import pytest

from tableref.live.advice import Advice, Flaw, advise
from tableref.live.masking import shrunk
from vision.finding import Finder
from vision.pictures import read_picture
from vision.types import FoundCard


def card(length=120, tilt=0, turned=0, confidence=0.96):
    corners = np.array([[-0.34, -0.5], [0.34, -0.5], [0.34, 0.5], [-0.34, 0.5]]) * length
    c, s = np.cos(radians(turned)), np.sin(radians(turned))
    quad = corners @ [[c, s], [-s, c]] * [1, cos(radians(tilt))] + [320, 180]
    return FoundCard(quad.astype(np.float32), confidence, 0.0)


def table(level=150):
    return np.full((360, 640, 3), level, np.uint8)


def test_a_good_view_gets_no_advice():
    assert advise(table(), [card(tilt=30)], 30) == []


@pytest.mark.parametrize("turned", [0, 30, 90])
def test_a_low_angle_is_measured_from_a_card_however_it_lies(turned):
    assert advise(table(), [card(250, 68, turned)], 30) == [Advice(Flaw.LOW_ANGLE, 68)]


@pytest.mark.parametrize(
    ("picture", "cards", "rate", "advice"),
    [
        (table(30), [card()], 30, Advice(Flaw.DARK)),
        (table(), [], 30, Advice(Flaw.NO_CARD)),
        (table(), [card(confidence=0.7)], 30, Advice(Flaw.NO_CARD)),
        (table(), [card(tilt=47, confidence=0.9)], 30, Advice(Flaw.NO_CARD)),  # A square of the cloth.
        (table(), [card(tilt=50)], 30, Advice(Flaw.LOW_FOR_SLAPS, 50)),
        (table(), [card(50)], 30, Advice(Flaw.SMALL_CARDS, 50)),
        (table(255), [card()], 30, Advice(Flaw.GLARE)),
        (table(), [card()], 14.8, Advice(Flaw.SLOW, 15)),
    ],
)
def test_each_flaw_is_told(picture, cards, rate, advice):
    assert advise(picture, cards, rate) == [advice]


def test_a_card_on_a_black_cloth_is_not_darkness():
    picture = table(15)
    picture[120:240, 279:361] = 220
    assert advise(picture, [card()], 30) == []


def test_a_white_card_with_its_print_showing_is_not_glare():
    picture = table(255)
    picture[150:210, 300:340] = 20
    assert advise(picture, [card()], 30) == []


def test_no_real_room_without_cards_is_a_good_view(real_material):
    photos, finder = sorted((real_material / "hard-photos" / "no-cards").rglob("*.jpg")), Finder()
    pictures = [shrunk(read_picture(photo), 1280) for photo in photos]
    assert pictures and all(advise(picture, finder.find(picture), 30) for picture in pictures)
