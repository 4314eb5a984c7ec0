"""Card-like patches that no label explains. A missed card must not become background."""

from collections.abc import Iterator, Sequence
from statistics import median

import cv2
import numpy as np

from vision.finding import BEST_LENGTH, Finder, distinct, resized
from vision.geometry import card_size, shared_area, uncovered, upright
from vision.types import Picture, Quad

SUSPECTED = 0.4  # The detector's confidence in a box that the finder then refused.
SIZES = (0.72, 1.4)  # Times the length of the cards around it.
SHAPES = (1.15, 1.9)  # Length over width.
LENGTHS = (0.05, 0.9)  # Of the picture's longer side, where no card gives a size.
OF_ITS_OWN = 0.4  # The share of a patch that must lie clear of all labels.
EDGE_SIDE = 640  # Pixels along the picture in which edges are traced.
FILLED = 0.9  # The share of its four-sided outline that a contour must fill.


def unexplained(picture: Picture, cards: Sequence[Quad], finder: Finder) -> list[Quad]:
    """The model's own doubts, and four-sided outlines, which owe nothing to it."""
    length = median(card_size(card)[1] for card in cards) if cards else None
    boxes = finder.at_scale(picture, BEST_LENGTH / length) if length else finder.any_size(picture)
    suspects = [box for box, sure in sorted(boxes, key=lambda box: -box[1]) if sure >= SUSPECTED]
    patches = [
        quad
        for quad in (*outlines(picture), *suspects)
        if (is_card_sized(quad, cards) if cards else is_card_shaped(quad, picture))
        and not is_explained(quad, cards)
    ]
    return [upright(patches[i]) for i in distinct(patches, 0.4)]


def is_card_shaped(quad: Quad, picture: Picture) -> bool:
    (width, length), longest = card_size(quad), int(max(picture.shape))
    return LENGTHS[0] < length / longest < LENGTHS[1] and SHAPES[0] < length / max(width, 1) < SHAPES[1]


def is_card_sized(quad: Quad, cards: Sequence[Quad]) -> bool:
    nearest = min(cards, key=lambda card: float(np.linalg.norm(card.mean(axis=0) - quad.mean(axis=0))))
    return all(
        SIZES[0] < own / max(usual, 1) < SIZES[1]
        for own, usual in zip(card_size(quad), card_size(nearest), strict=True)
    )


def is_explained(quad: Quad, cards: Sequence[Quad]) -> bool:
    touching = [card for card in cards if shared_area(quad, card) > 0]
    return bool(touching) and uncovered(quad, touching).mean() < OF_ITS_OWN


def outlines(picture: Picture) -> Iterator[Quad]:
    rows, columns = picture.shape[:2]
    scale = min(1.0, EDGE_SIDE / max(rows, columns))
    small = cv2.GaussianBlur(
        resized(picture, (max(1, round(columns * scale)), max(1, round(rows * scale)))), (3, 3), 0
    )
    edges = cv2.morphologyEx(cv2.Canny(small, 25, 70), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    for contour in cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if (area := cv2.contourArea(contour)) > 200:
            hull = cv2.convexHull(contour)
            corners = cv2.approxPolyDP(hull, 0.03 * cv2.arcLength(hull, True), True)
            if len(corners) == 4 and FILLED < area / max(cv2.contourArea(corners), 1) < 1.15:
                yield ((corners.reshape(4, 2) + 0.5) / scale - 0.5).astype(np.float32)
