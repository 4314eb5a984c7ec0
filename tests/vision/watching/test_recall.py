import cv2
import numpy as np
import pytest

from vision.watching.recall import Moment, Recall

CARD = 16
QUAD = np.array([(40, 30), (56, 30), (56, 52), (40, 52)], np.float32)
FACE = np.random.default_rng(0).integers(120, 220, (44, 32, 3))


def moment(t, shift=None):
    """The soft edge of a deep shadow crosses the card's place."""
    fine = np.full((160, 200, 3), 170, np.uint8)
    if shift is not None:
        fine[60:104, 80 + shift : 112 + shift] = FACE
    light = cv2.blur(np.where(np.arange(160) < 82, 0.25, 1.0)[:, None], (1, 21))[..., None]
    nothing = np.zeros((80, 100), np.uint8)
    return Moment(t, (fine * light).astype(np.uint8), nothing, nothing, nothing)


@pytest.mark.parametrize(("shift", "was_there"), [(8, True), (None, False)], ids=["the card", "its shadow"])
def test_a_card_lay_nearby_only_if_its_own_print_did(shift, was_there):
    recall = Recall()
    recall.keep(moment(0.0, shift))
    assert recall.lay_nearby(QUAD, moment(1.0, 0), 0.0, CARD) == was_there
