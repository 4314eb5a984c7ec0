import cv2
import numpy as np
import pytest

from vision.camera_motion import CameraMotion
from vision.types import Frame

WIDTH, HEIGHT = 640, 360


def cloth(seed=0):
    blots = np.random.default_rng(seed).integers(40, 220, (45, 80, 3), np.uint8)
    return cv2.resize(blots, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)


def moved(picture, degrees=0.0, shift=0.0):
    matrix = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), degrees, 1)
    matrix[0, 2] += shift * WIDTH
    return cv2.warpAffine(picture, matrix, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)


def moves(*pictures):
    motion = CameraMotion()
    return [motion.look(Frame(index * 0.2, picture)) for index, picture in enumerate(pictures)]


@pytest.mark.parametrize(("how", "to"), [({"degrees": 180}, (0.75, 1)), ({"shift": 0.2}, (0.45, 0))])
def test_a_turn_or_a_shift_is_noticed_at_once_and_followed(how, to):
    before, move = moves(cloth(), moved(cloth(), **how))
    assert (before, move.follow((0.25, 0))) == (None, pytest.approx(to, abs=0.01))


def test_small_steps_add_up():
    found = moves(*(moved(cloth(), degrees=3 * step) for step in range(10)))
    assert (found[1], found[-1] is not None) == (None, True)


def test_a_bump_a_lamp_and_arms_are_no_move():
    arms = cloth()
    arms[:, :220] = arms[100:200] = (120, 150, 210)
    assert not any(moves(cloth(), moved(cloth(), shift=0.03), cloth() // 2, *[arms] * 5))


def test_another_view_is_a_move_until_the_old_one_is_back():
    found = moves(cloth(), *[cloth(1)] * 4, cloth())
    assert [move is not None for move in found] == [False, False, False, True, True, False]
    assert found[4].matrix is None


def test_on_a_plain_cloth_cards_that_are_pushed_or_hidden_are_no_move():
    plain, cards = np.full((HEIGHT, WIDTH, 3), 90, np.uint8), np.s_[140:220, 230:410]
    dealt = plain.copy()
    dealt[cards] = cloth()[cards]
    assert not any(moves(dealt, moved(dealt, shift=0.2), *[plain] * 5))
    assert moves(dealt, moved(dealt, degrees=180))[1]
