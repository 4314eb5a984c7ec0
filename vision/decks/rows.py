"""Cards that were laid out in rows, as a person reads them."""

import math
from collections.abc import Sequence

import numpy as np

from vision.types import Quad

STEEPEST_DEGREES = 25  # The camera may be turned this far against the rows.
NEXT_ROW = 0.5  # Card heights between the middles of two rows, at least.


def in_rows(cards: Sequence[Quad]) -> list[list[int]]:
    """Which cards lie in each row: the top row first, and each from the left."""
    if not cards:
        return []
    quads = np.array(cards)
    middles, heights = quads.mean(axis=1), np.ptp(quads[..., 1], axis=1)
    # Each card is joined to its neighbour on the right, so that a row may bend, and slant in perspective.
    steps = middles[None] - middles[:, None]
    slope = math.tan(math.radians(STEEPEST_DEGREES))
    beside = (steps[..., 0] > 0) & (np.abs(steps[..., 1]) < slope * steps[..., 0])
    tilts = [
        step[near][np.linalg.norm(step[near], axis=1).argmin()]
        for step, near in zip(steps, beside & (np.abs(steps[..., 1]) < NEXT_ROW * heights), strict=True)
        if near.any()
    ]
    tilt = float(np.median([down / across for across, down in tilts])) if tilts else 0.0
    levels = middles[:, 1] - tilt * middles[:, 0]
    rows: list[list[int]] = []
    for card in np.argsort(middles[:, 0] + tilt * middles[:, 1]).tolist():
        row = min(rows, key=lambda row: abs(levels[row[-1]] - levels[card]), default=None)
        if row and abs(levels[row[-1]] - levels[card]) < NEXT_ROW * heights[card]:
            row.append(card)
        else:
            rows.append([card])
    return sorted(rows, key=lambda row: float(levels[row].mean()))


def in_reading_order(cards: Sequence[Quad]) -> list[Quad]:
    return [cards[card] for row in in_rows(cards) for card in row]
