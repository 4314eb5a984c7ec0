import cv2
import numpy as np
import pytest

from referee.sightings import Glimpsed, Landed, Withdrew
from vision.watching.arms import A_CARD, LADEN
from vision.watching.grasp import Grasp, thumb_side
from vision.watching.limbs import Limb

SHAPE, CARD = (104, 184), 12.0
SKIN, CARDBOARD = (0.2, 0.3, -0.2), (0.6, -0.1, 0.1)
UPWARDS = Limb(np.array([90.0, 103.0]), np.array([0.0, -1.0]), np.array([90.0, 30.0]), merged=False)


def box(left, top, right, bottom):
    return cv2.rectangle(np.zeros(SHAPE, np.uint8), (left, top), (right, bottom), 1, -1)


def load(skin, card, taken_for_arm):
    tones = np.zeros((3, *SHAPE), np.float32)
    for mask, tone in ((card, CARDBOARD), (skin, SKIN)):
        tones[:, mask > 0] = np.array(tone)[:, None]
    return Grasp().load(UPWARDS, tones, taken_for_arm, (skin | card) & ~taken_for_arm, CARD)


@pytest.mark.parametrize("blurred", [False, True], ids=["seen as a thing", "taken for the hand"])
def test_a_hand_holds_what_is_not_the_colour_of_its_skin(blurred):
    skin, card = box(85, 33, 95, 103), box(84, 19, 96, 35)
    assert load(skin, card, skin | card if blurred else skin) > A_CARD


def test_fingers_that_were_taken_for_a_thing_are_no_load():
    assert load(box(84, 20, 96, 103), box(0, 0, 0, 0), box(85, 33, 95, 103)) < LADEN


@pytest.mark.parametrize(("thumb", "side"), [((95, 43, 100, 53), 1), ((80, 43, 85, 53), -1)])
def test_a_left_hand_has_its_thumb_on_the_right(thumb, side):
    assert side * thumb_side(UPWARDS, box(85, 29, 95, 103) | box(*thumb), CARD) > 0.1


def test_a_hand_that_touches_another_shows_no_thumb():
    assert thumb_side(UPWARDS, box(70, 29, 110, 103), CARD) is None


def test_an_arm_is_known_to_have_come_with_a_card_or_empty(sketch):
    film = sketch()
    film.lay("ant-1", (0.3, 0.3))
    film.put("South", "spider-5", (0.55, 0.4), 0.8, shown=True)
    film.visit("East", (0.55, 0.7), 2.4)
    seen = film.watch(Landed, Withdrew)
    assert [it.brought for it in seen if isinstance(it, Landed) and not it.already] == [True]
    arms = [(it.seat, it.brought, it.took) for it in seen if isinstance(it, Withdrew)]
    assert arms == [("South", True, False), ("East", False, False)]


def test_a_card_that_came_in_a_hand_and_was_never_seen_to_lie_is_glimpsed(sketch):
    film = sketch()
    film.lay("ant-1", (0.3, 0.3))
    film.visit("East", (0.45, 0.6), 0.9, stays=0.1, takes=0.7, carries=("spider-5", 90))
    assert [(it.likely[0], it.seat) for it in film.watch(Glimpsed, Landed)[1:]] == [("spider-5", "East")]
