"""Corner indices: the small rank and suit in a card's corners, which is all that some models and sets box."""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from vision.finding import Finder
from vision.geometry import CARD_SHAPE, overlap, project
from vision.types import FoundCard, Picture, Quad

LARGEST = 0.15  # Of its card's area.
CORNER = 0.3  # Of the card's sides: how far in an index's middle may lie.
INSET = (0.11, 0.13)  # Of the card's width and length: where it lies on most packs.
SAME_CARD = 0.5  # Overlap.

_UNIT = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)


def inset_of(box: Quad, card: Quad) -> float | None:
    """How far a box lies from the card's nearest corner. None if it is no index of that card."""
    middle, card = box.mean(axis=0), np.asarray(card, np.float32)
    if (
        cv2.contourArea(box) > LARGEST * cv2.contourArea(card)
        or cv2.pointPolygonTest(card, middle.tolist(), False) < 0
    ):
        return None
    place = project(cv2.getPerspectiveTransform(card, _UNIT), middle[None])[0]
    inset = np.minimum(place, 1 - place)
    return float(np.linalg.norm(inset)) if inset.max() < CORNER else None


def owners(boxes: Sequence[Quad], cards: Sequence[Quad]) -> list[int | None]:
    """The card of each index. In a fan it lies over several, and is nearest to the corner of its own."""
    insets = ({n: inset for n, card in enumerate(cards) if (inset := inset_of(box, card))} for box in boxes)
    return [min(each, key=each.__getitem__, default=None) for each in insets]


def lead_of_indices(boxes: Sequence[Quad], cards: Sequence[Quad]) -> int:
    """How many more of the boxes are indices of these cards than are whole cards."""
    whole = [any(overlap(upright_box(box), upright_box(card)) > SAME_CARD for card in cards) for box in boxes]
    rest = [box for box, is_whole in zip(boxes, whole, strict=True) if not is_whole]
    return sum(owner is not None for owner in owners(rest, cards)) - sum(whole)


def cards_of_indices(
    picture: Picture, indices: Sequence[tuple[Quad, str | None]], found: Sequence[FoundCard], finder: Finder
) -> list[FoundCard]:
    """Those that were found, and any more that lie between two indices of one name. Least covered first."""
    cards = list(found)
    for (one, name), (other, rival) in combinations(indices, 2):
        if name != rival or owners([one, other], [card.quad for card in cards]) != [None, None]:
            continue
        card = finder.check(picture, between(one.mean(axis=0), other.mean(axis=0)))
        if card and inset_of(one, card.quad) and inset_of(other, card.quad):
            cards.append(card)
    return sorted(cards, key=lambda card: card.covered)


def between(one: Picture, other: Picture) -> Quad:
    """The card that has its top left and bottom right indices here."""
    start, end = complex(*one), complex(*other)
    turn = (end - start) / complex(CARD_SHAPE * (1 - 2 * INSET[0]), 1 - 2 * INSET[1])
    corners = ((start + end) / 2 + turn * complex(CARD_SHAPE * x, y) for x, y in (_UNIT - 0.5).tolist())
    return np.array([(corner.real, corner.imag) for corner in corners], np.float32)


def upright_box(quad: Quad) -> Quad:
    (left, top), (right, bottom) = np.min(quad, axis=0), np.max(quad, axis=0)
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)
