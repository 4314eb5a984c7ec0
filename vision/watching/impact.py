"""When a hand hit the table, from how far it still had to go in each frame.

From above, a hand that brakes in the air is much like one that hits and slides on. So every likely way to
arrive is tried at every moment, and weighed by how well it fits: their spread is the error.
"""

from collections.abc import Mapping
from itertools import product

import numpy as np

# Lengths are in card widths, and speeds in those a second.
TOP_SPEEDS = (8, 12, 17, 23, 30, 38, 48, 60)
KEPT = {1.0: 0.3, 0.7: 0.3, 0.35: 0.1, 0.0: 0.3}  # The share of that at which it hits, and how often.
BRAKING_SECONDS = (0.07, 0.1, 0.14)
SKIDS = {0.0: 0.7, 0.07: 0.075, 0.13: 0.075, 0.19: 0.075, 0.26: 0.075}  # How far it slides on, and how often.
SKID_SECONDS = 0.07
NOISE, NOISE_SHARE = 0.012, 0.12  # Of each distance.
STRAY = 0.02  # How much a distance counts that fits nothing: the arm was mistaken for another.
SHARP, BLURRED = 8.0, 40.0  # Between these an arm is lost more and more often...
LOST_AT_REST, LOST_IN_BLUR = 0.08, 0.9  # ...from this often to this.
FOLLOWED_FROM = 1.3
MOMENTS = 40

_WAYS = np.array(list(product(TOP_SPEEDS, KEPT, BRAKING_SECONDS, SKIDS)), np.float32)
_ODDS = np.array(
    [KEPT[kept] * SKIDS[skid] for _, kept, _, skid in product(TOP_SPEEDS, KEPT, BRAKING_SECONDS, SKIDS)]
)


def impact(lefts: Mapping[float, float | None], earliest: float, latest: float) -> tuple[float, float]:
    """The moment, and its standard deviation. `lefts` are by time, and None where the arm was lost."""
    moments = np.linspace(earliest, latest, MOMENTS)
    top, kept, braking, skid = _WAYS.T[..., None]
    odds = np.repeat(_ODDS[:, None], MOMENTS, axis=1)
    for t, left in lefts.items():
        ahead = (moments - t).astype(np.float32)
        flying = ahead.clip(0)
        unbraked = 1 - np.minimum(flying / braking, 1)
        speed = top * (1 - (1 - kept) * unbraked**2) * (ahead > 0)
        flight = top * (flying - (1 - kept) * braking * (1 - unbraked**3) / 3)
        expected = flight + skid * (1 + ahead / SKID_SECONDS).clip(0, 1) ** 2
        blur = np.maximum(((speed - SHARP) / (BLURRED - SHARP)).clip(0, 1), expected > FOLLOWED_FROM)
        lost = LOST_AT_REST + blur * (LOST_IN_BLUR - LOST_AT_REST)
        if left is None:
            odds *= lost
        else:
            misfit = (expected - left) / (NOISE + NOISE_SHARE * abs(left))
            odds *= (1 - lost) * (STRAY + np.exp(-(misfit**2) / 2))
    weights = odds.sum(axis=0) / odds.sum()
    early, middle, late = np.interp((0.25, 0.5, 0.75), np.cumsum(weights) - weights / 2, moments).tolist()
    return middle, (late - early) / 2
