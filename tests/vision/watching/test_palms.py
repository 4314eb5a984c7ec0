import cv2
import numpy as np
import pytest

from vision.watching.arms import Pose
from vision.watching.palms import Palm
from vision.watching.recall import Moment

CARD, KNUCKLES = 16, 80  # Pixels of a glance.
SKIN, CLOTH = (140, 172, 222), (60, 110, 50)
POSE = Pose(0.0, {}, np.array([0.0, 40]), np.array([KNUCKLES, 40.0]), KNUCKLES, KNUCKLES, 0, 1, 1, False, 0)


def hand(t=0.0, beyond=SKIN, back=0):
    """An arm whose outline ends at its knuckles, and three strips that reach on for 3/4 of a card."""
    body, strips = np.zeros((2, 80, 140), np.uint8)
    body[30:50, : KNUCKLES - back] = 1
    for row in (30, 38, 46):
        strips[row : row + 4, KNUCKLES - back : KNUCKLES - back + 12] = 1
    picture = np.full((80, 140, 3), CLOTH, np.uint8)
    picture[body > 0], picture[strips > 0] = SKIN, beyond
    return Moment(t, cv2.resize(picture, None, fx=2, fy=2), body, body | strips, strips)


@pytest.mark.parametrize(("beyond", "reach"), [(SKIN, 0.75), ((200, 80, 40), 0)], ids=["fingers", "a card"])
def test_only_what_is_like_the_hand_makes_it_longer(beyond, reach):
    assert Palm(POSE, hand(beyond=beyond), CARD).fingers() == pytest.approx(reach, abs=0.1)


def test_a_hand_lies_there_until_it_first_goes():
    later = [hand(0.1), hand(0.2), hand(0.3, back=CARD), hand(0.4)]
    assert Palm(POSE, hand(), CARD).lay_until(later) == 0.2
