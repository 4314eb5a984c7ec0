import numpy as np
import pytest

from vision.watching.limbs import Limb, LimbFinder

CARD = 14


@pytest.mark.parametrize("moves", [True, False])
def test_a_hand_beyond_a_cuff_of_the_tables_colour_is_body_while_it_moves_and_then_rests(moves):
    sleeve, hand = np.zeros((2, 104, 184), np.uint8)
    sleeve[44:60, :50], hand[42:62, 60:95] = 1, 1
    before = Limb(np.array([3.0, 52]), np.array([1.0, 0]), np.array([94.0, 52]), merged=False)
    (limb,), body, resting = LimbFinder(hand.shape).find(sleeve | hand, hand * moves, [before], CARD)
    assert limb.tip[0] == pytest.approx(94, abs=2)
    assert (body[52, 80], resting[52, 80]) == (moves, not moves)
