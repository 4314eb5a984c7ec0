"""The outline to report for a card in a photo, when other cards hide most of it."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.geometry import frame_of, project, uncovered
from vision.types import FoundCard, Quad

KEPT = 0.58  # Of the card. Over half, so that it is still plainly this card's outline.
UNDER = 0.3  # The outliner too must see this much of it covered.
CELLS = 32
ON_ONE_SIDE = 0.75  # The share of what shows that must lie in the part that is kept.


def outlines_shown(cards: Sequence[FoundCard]) -> list[Quad]:
    """A card that peeps out on one side is outlined on that side: its far corners are guesses.

    `cards` come least covered first, as the finder gives them.
    """
    return [
        cut_back(card.quad, [over.quad for over in cards[:place]]) if card.covered > UNDER else card.quad
        for place, card in enumerate(cards)
    ]


def cut_back(quad: Quad, covers: list[Quad]) -> Quad:
    clear = uncovered(quad, covers, CELLS)
    if not 0 < clear.mean() < KEPT:
        return quad
    most, rest = round(CELLS * KEPT), CELLS - round(CELLS * KEPT)
    sides = [(0, 0, most, CELLS), (rest, 0, most, CELLS), (0, 0, CELLS, most), (0, rest, CELLS, most)]
    shows = [clear[y : y + down, x : x + across].sum() for x, y, across, down in sides]
    if max(shows) < ON_ONE_SIDE * clear.sum():
        return quad
    x, y, across, down = sides[int(np.argmax(shows))]
    part = frame_of(across, down) + np.array((x, y), np.float32)
    return project(cv2.getPerspectiveTransform(frame_of(CELLS, CELLS), quad), part)
