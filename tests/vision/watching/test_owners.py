import numpy as np
import pytest

from vision.watching.limbs import Limb
from vision.watching.owners import Owners, Signs
from vision.watching.seats import Seats

SHAPE, CARD = (104, 184), 10.0
SEATS = {"Left": (0.4, 1.0), "Right": (0.6, 1.0), "Far": (0.5, 0.0)}
TONES = {"Left": (0.4, 0.1, 0.0), "Right": (-0.3, 0.5, 0.2)}


def reach(owners, across, tone):
    """An arm comes straight up the picture. Gives whose it seems."""
    entry, signs = np.array([across * SHAPE[1], SHAPE[0] - 1]), Signs()
    limb = Limb(entry, np.array([0.0, -1.0]), entry - (0, 6 * CARD), merged=False)
    tones = np.ones((3, *SHAPE), np.float32) * np.array(tone, np.float32)[:, None, None]
    seats = [owners.of(signs, limb, t, tones, np.ones(SHAPE, np.uint8), CARD) for t in (0, 0.2, 0.4)][-1]
    owners.learn(signs)
    return seats


@pytest.fixture
def owners():
    return Owners(Seats(SEATS, SHAPE))


def test_an_arm_from_between_two_strangers_may_be_either(owners):
    seats = reach(owners, 0.5, TONES["Left"])
    assert set(seats) == {"Left", "Right"}
    assert max(seats.values()) < 1


@pytest.mark.parametrize("seat", TONES)
def test_once_both_have_reached_it_is_told_by_its_looks(owners, seat):
    for _ in range(3):
        for name, tone in TONES.items():
            assert next(iter(reach(owners, SEATS[name][0], tone))) == name
    first, (_, surprise) = reach(owners, 0.5, TONES[seat]).items()
    assert first == (seat, 0)
    assert surprise > 2
