"""Tells things from light, and arms from other things: a shadow dims the table, a thing hides it."""

from pathlib import Path

import cv2
import numpy as np

from vision import networks
from vision.types import Picture
from vision.watching.glance import Plane, Planes

BLACK_LEVELS = 10  # Added to each channel, so that ratios stay calm in the dark.
HALF_STEP = 0.15  # A change of this share is half the loudest that the network is told of.

LOGS = np.log((np.arange(256, dtype=np.float32) + BLACK_LEVELS) / 100)
# Blue, green and red to brightness, warmth and greenness. Hues differ less than brightness, so count double.
_OPPONENTS = np.array([[0.25, 0.45, 0.3], [-1, 0, 1], [-1, 2, -1]], np.float32)


def tones(picture: Picture) -> Planes:
    """Logarithms, in which any change of exposure or white balance is one number added to each plane."""
    logs = cv2.LUT(picture, LOGS).reshape(-1, 3)
    return np.asarray(_OPPONENTS @ logs.T).reshape(3, *picture.shape[:2])


def features(now: Planes, rest: Planes) -> Planes:
    """What the network is shown, from two pictures' `tones`."""
    change = now - rest
    change /= np.abs(change) + np.float32(HALF_STEP)
    return np.concatenate([change, now, rest[:1]])


class Masker:
    def __init__(self, path: Path | None = None) -> None:
        self._network = networks.load(path or networks.shipped("masker"))

    def odds(self, now: Planes, rest: Planes) -> tuple[Plane, Plane]:
        """Log odds that a thing has come or gone, and that it is an arm. Sides are whole blocks."""
        things, arms = self._network(features(now, rest)[None])[0]
        return cv2.resize(things, None, fx=2, fy=2), cv2.resize(arms, None, fx=2, fy=2)
