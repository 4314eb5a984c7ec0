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
MOST_HIDDEN_SHARE = 0.28  # The next card of a row, which is not known yet, hides under a quarter.
PLAIN_SHARE = 0.9
SAME_TONE = 0.12
COMMON_SHARE = 0.03  # A tone is the table's if this much of the table has it.
PALETTE_PIXELS = 300
REMEMBERED_FANS = 60

_WEIGHTS = np.array([0.35, 1, 1.5], np.float32)  # A shadow changes brightness, and hardly the hue.


class Fans:
    def __init__(self, background: Background, layout: Layout) -> None:
        self._background, self._layout = background, layout
        self._seen: deque[tuple[Quad, bool]] = deque(maxlen=REMEMBERED_FANS)  # And whether it was new.

    def holds(self, quad: Quad, moment: Moment, is_new: bool, beside: Iterable[Quad] = ()) -> bool:
        """Whether a resting hand has the card. It `is_new` if it was seen to appear, with those `beside`."""
        layout, size = self._layout, np.array(moment.body.shape[::-1])
        if np.abs(quad.mean(axis=0) / size - 0.5).max() < MIDDLE_SHARE / 2 or len(layout.pile_at(quad)) > 1:
            return False
        # One card that was refused must not cost its neighbours in a row their place.
        apart = [it for it, _ in self._seen if not covered_share(quad, it)]
        cards = grown(layout.area | layout.mask(quad, *beside, *apart), 1)
        away = cv2.distanceTransform(1 - layout.mask(quad), cv2.DIST_L2, 3) - 0.5
        near, far = (card_size(quad)[0] * widths for widths in RING_CARD_WIDTHS)
        whole = without(((away > near) & (away < far)).view(np.uint8), grown(moment.body, 1))
        if not area(ring := without(whole, cards)):
            return False
        small = halved(moment.fine)
        # A fan that was there in the first frame has been taken for the bare table.
        was_there = any(covered_share(quad, fan) > LIES_ON and not came for fan, came in self._seen)
        hidden = (1 - self._background.bare_share(ring, small)) * area(ring) / area(whole)
        if is_new and not was_there and hidden < MOST_HIDDEN_SHARE:
            return False
        picture = tones(small).transpose(1, 2, 0) * _WEIGHTS
        if _is_plain(picture[ring > 0]) or _is_like_the_table(
            picture, ring, cards | moment.body | moment.solid
        ):
            return False
        self._seen.append((quad, is_new))
        return True


def _is_plain(pixels: Plane) -> bool:
    """The table's edge is often of another colour than the mat in its middle."""
    alike = np.linalg.norm(pixels - np.median(pixels, axis=0), axis=1) < SAME_TONE
    return bool(alike.mean() > PLAIN_SHARE)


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
