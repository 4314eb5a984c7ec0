"""The cards that are dealt face up in the middle. Only its place tells an unknown face from a back."""

import math
from collections.abc import Sequence

import cv2

from vision.geometry import CARD_SHAPE
from vision.types import Quad

DEALT = 4  # Cards.
NEIGHBOURS_WIDTHS = 2.5  # Between the middles of two cards of one spread, at most.
APART = 1.15  # Times the spread's widest gap, from which a pile is plainly no part of it.


def widths_between(card: Quad, other: Quad) -> float:
    return math.dist(card.mean(axis=0), other.mean(axis=0)) / math.sqrt(CARD_SHAPE * cv2.contourArea(card))


def spread_of(cards: Sequence[Quad]) -> list[Quad]:
    """The four that lie closest together. Of five in an even row, either end may be the draw pile."""
    if len(cards) < DEALT:
        return []
    kept, left_out = list(cards), []
    while len(kept) > DEALT:
        left_out.append(kept.pop(_outermost(kept)))
    widest = max(_gap(card, kept) for card in kept)
    if widest > NEIGHBOURS_WIDTHS:
        return []
    if doubtful := [card for card in left_out if _gap(card, kept) < APART * widest]:
        kept.pop(max(range(DEALT), key=lambda place: widths_between(doubtful[0], kept[place])))
    return kept


def _outermost(cards: Sequence[Quad]) -> int:
    return max(range(len(cards)), key=lambda place: sum(widths_between(it, cards[place]) for it in cards))


def _gap(card: Quad, others: Sequence[Quad]) -> float:
    return min(widths_between(card, other) for other in others if other is not card)
