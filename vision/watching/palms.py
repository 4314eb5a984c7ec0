"""A hand that lies flat, seen closely. The masker takes spread fingers for a thing, and no arm."""

from collections.abc import Sequence
from itertools import takewhile

import cv2
import numpy as np

from vision.watching.arms import Pose
from vision.watching.glance import Plane, correlation, opened, square, without
from vision.watching.grasp import grid_along, unlike_skin
from vision.watching.masker import tones
from vision.watching.recall import Moment

# The hand is sampled on a grid that lies along its arm.
PER_CARD = 24  # Samples to a card's width: a finger is six of them wide.
BEHIND, AHEAD, ASIDE = 38, 36, 24  # From the end of the arm's outline.
LEAST_SKIN = 10  # Samples.
UNMOVED = 0.85  # Correlation.
RIM = 3  # Samples of the outline that may be the table's.


class Palm:
    def __init__(self, pose: Pose, moment: Moment, card: float) -> None:
        step = (pose.tip - pose.entry) / max(pose.length, 1) * card / PER_CARD
        self._grid = grid_along(pose.tip, step, BEHIND, ASIDE)
        self._moment = moment

    def fingers(self) -> float:
        """The card widths by which they reach past the outline: all that is new, like skin, and joined on."""
        palm = cv2.erode(self._along(self._moment.body), square(RIM))
        if cv2.countNonZero(palm) < LEAST_SKIN:
            return 0.0
        colours = np.moveaxis(tones(self._picture(self._moment)), 0, 2)
        unlike = unlike_skin(colours, np.median(colours[palm.view(bool)], axis=0))
        skin = opened(without(self._along(self._moment.solid), unlike.view(np.uint8)), 1)
        _, parts = cv2.connectedComponents(cv2.bitwise_or(skin, palm))
        hand = np.isin(parts, parts[palm.view(bool)])
        return float(np.flatnonzero(hand.any(axis=0))[-1] - BEHIND) / PER_CARD

    def lay_until(self, later: Sequence[Moment]) -> float:
        """For as long as the place looks the same, though the outline wavers or is lost."""
        own = self._shades(self._moment)
        still = takewhile(lambda it: correlation(own, self._shades(it)) > UNMOVED, later)
        return max((it.t for it in still), default=self._moment.t)

    def _shades(self, moment: Moment) -> Plane:
        shades = cv2.blur(self._picture(moment), (5, 5)).astype(np.float32)
        return np.asarray(shades - shades.mean(axis=(0, 1)))

    def _picture(self, moment: Moment) -> Plane:
        finer = 2 * self._grid + np.array([0, 0, 0.5])
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        return cv2.warpAffine(moment.fine, finer, (BEHIND + AHEAD, 2 * ASIDE), flags=flags)

    def _along(self, mask: Plane) -> Plane:
        return cv2.warpAffine(mask, self._grid, (BEHIND + AHEAD, 2 * ASIDE), flags=cv2.WARP_INVERSE_MAP)
