"""Weighs the signs that an outline is a card, where no movement has vouched for it. All are log odds."""

from collections.abc import Sequence
from math import log

import numpy as np

from vision.geometry import card_size, shared_area
from vision.outliner import Outline
from vision.types import Quad

# From a logistic fit on real photos, and then leant towards finding: most outlines in that fit are clutter.
BIAS, PROPOSED, VERIFIED, ERROR = -0.3, 0.9, 0.7, -0.9
USUAL_ERROR_SIDES = 0.03
SMALL_SHARE, SMALLNESS, MOST_SMALLNESS = 1 / 16, 2.5, 2.5  # A card is seldom a smaller share of a photo.
SLIM_SHAPE, SLIMNESS = 1.9, 2.0  # Length to width.

NEIGHBOURS_LENGTHS, LIKE_SIZE = 4.0, 1.4
LEAST_CROWD, CROWD = 4, 0.5
MOST_CROWD = 2.5  # So that a plain card on a patterned cloth is still found.


def first_odds(outline: Outline, proposed: float, picture_length: float | None) -> float:
    """Before the verifier has looked. `picture_length` is None if the cards' size is known."""
    width, length = card_size(outline.quad)
    small = max(0.0, log(SMALL_SHARE * picture_length / length)) if picture_length else 0.0
    return (
        BIAS
        + PROPOSED * log(proposed / (1.003 - proposed))
        + ERROR * log(outline.error / USUAL_ERROR_SIDES)
        - SLIMNESS * max(0.0, log(length / max(width, 1) / SLIM_SHAPE))
        - min(SMALLNESS * small, MOST_SMALLNESS)
    )


def in_company(quads: Sequence[Quad], odds: Sequence[float]) -> list[float]:
    """One key or letter in many passes for a card by chance, so a crowd of its like counts against it."""
    middles = np.array([quad.mean(axis=0) for quad in quads]).reshape(-1, 2)
    lengths = np.array([card_size(quad)[1] for quad in quads])
    weighed = []
    for quad, middle, length, own in zip(quads, middles, lengths, odds, strict=True):
        alike = np.abs(np.log(lengths / length)) < log(LIKE_SIZE)
        near: list[int] = np.flatnonzero(
            alike & (np.linalg.norm(middles - middle, axis=1) < NEIGHBOURS_LENGTHS * length)
        ).tolist()
        cards = [quad, *(quads[i] for i in near if odds[i] > 0)]
        # A poor outline of a card is no pattern.
        crowd = [odds[i] for i in near if odds[i] > 0 or not any(shared_area(quads[i], it) for it in cards)]
        usual = float(np.median(crowd)) if len(crowd) >= LEAST_CROWD else 0.0
        weighed.append(own - min(MOST_CROWD, CROWD * (own - usual)) if usual < min(own, 0) else own)
    return weighed
