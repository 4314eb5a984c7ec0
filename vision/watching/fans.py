"""Tells a card that lies on the table from the front card of a fan that is held still.

A hand that keeps still is no arm to the masker, and a fan has a card's shape at every tilt. But a card that
lies has the table all round it, and one that is held has a hand and other cards there.
"""

from collections import deque
from collections.abc import Iterable

import cv2
import numpy as np

from vision.geometry import card_size
from vision.types import Quad
from vision.watching.background import Background
from vision.watching.glance import Mask, Plane, area, grown, halved, without
from vision.watching.masker import tones
from vision.watching.recall import Moment
from vision.watching.tracks import LIES_ON, Layout, covered_share

RING_CARD_WIDTHS = (0.12, 0.4)  # Past the card's own blur, and short of its neighbours in a row.
MIDDLE_SHARE = 0.4  # Of the picture's sides. Nobody rests a hand there, and a pile there may be untidy.
LEAST_TABLE_SHARE = 0.8  # Of the ring. Round a fan it is under two thirds.
SAME_TONE = 0.12
COMMON_SHARE = 0.03  # A tone is the table's if this much of the table has it.
PALETTE_PIXELS = 300
REMEMBERED_FANS = 60

_WEIGHTS = np.array([0.35, 1, 1.5], np.float32)  # A shadow changes brightness, and hardly the hue.


class Fans:
    def __init__(self, background: Background, layout: Layout) -> None:
        self._background, self._layout = background, layout
        self._seen: deque[Quad] = deque(maxlen=REMEMBERED_FANS)

    def holds(self, quad: Quad, moment: Moment, is_new: bool, beside: Iterable[Quad] = ()) -> bool:
        """Whether a resting hand has the card. It `is_new` if it was seen to appear, with those `beside`."""
        layout, size = self._layout, np.array(moment.body.shape[::-1])
        if np.abs(quad.mean(axis=0) / size - 0.5).max() < MIDDLE_SHARE / 2 or len(layout.pile_at(quad)) > 1:
            return False
        explained = grown(layout.area | layout.mask(quad, *beside) | moment.body, 1)
        away = cv2.distanceTransform(1 - layout.mask(quad), cv2.DIST_L2, 3) - 0.5
        near, far = (card_size(quad)[0] * widths for widths in RING_CARD_WIDTHS)
        ring = without(((away > near) & (away < far)).view(np.uint8), explained)
        small = halved(moment.fine)
        # A fan that was there in the first frame has been taken for the bare table.
        was_fan = any(covered_share(quad, fan) > LIES_ON for fan in self._seen)
        if not area(ring) or (is_new and not was_fan and self._background.is_bare(ring, small)):
            return False
        if _is_like_the_table(tones(small).transpose(1, 2, 0) * _WEIGHTS, ring, explained | moment.solid):
            return False
        self._seen.append(quad)
        return True


def _is_like_the_table(picture: Plane, ring: Mask, hidden: Mask) -> bool:
    """The table's tones are those of the picture's middle. Less is asked of a cloth with many rare ones."""
    rows, columns = (slice(side // 4, -side // 4) for side in ring.shape)
    table = picture[rows, columns][hidden[rows, columns] == 0]
    if not len(table):
        return False
    palette = table[:: max(len(table) // PALETTE_PIXELS, 1)]

    def common_share(pixels: Plane) -> float:
        alike = np.linalg.norm(pixels[:, None] - palette, axis=2) < SAME_TONE
        return float((alike.mean(axis=1) > COMMON_SHARE).mean())

    return common_share(picture[ring > 0]) >= LEAST_TABLE_SHARE * common_share(palette)
