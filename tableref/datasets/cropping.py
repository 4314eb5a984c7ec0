"""Keeps only the table of a frame, so that faces and hidden hands stay out of a dataset."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import cv2
import numpy as np

from tableref.datasets.labelling import Labelling
from tableref.datasets.ledger import LEAST_SHOWN
from tableref.datasets.shots import Corners, Label, quad_of
from vision.geometry import Box, card_size, frame_of, shared_area
from vision.types import Picture, Quad

# A box is in fractions of the picture. True paints over all but the table around the lying cards, and cuts
# the picture down to that. "paint" leaves the picture its size, so that places stay those of the source.
Crop = Box | bool | Literal["paint"]
AROUND_CARD_LENGTHS = 0.5


def painted(picture: Picture, labelling: Labelling, lying: Sequence[Label]) -> tuple[Picture, Labelling, Box]:
    """The picture with only the table around the lying cards, the labels that show, and their box."""
    shown = table_around(lying, labelling, picture)
    paint = np.empty_like(picture)
    paint[:] = np.median(picture[::4, ::4], axis=(0, 1))
    (x, y, width, height), (rows, columns) = cv2.boundingRect(shown), shown.shape
    box = (x / columns, y / rows, (x + width) / columns, (y + height) / rows)
    return cv2.copyTo(picture, shown, paint), what_shows(labelling, shown), box


def table_around(lying: Sequence[Label], labelling: Labelling, picture: Picture) -> Picture:
    """A mask. Any other card that is clear of the lying ones may be in someone's hand, and is left out."""
    shown, quads = np.zeros(picture.shape[:2], np.uint8), [label.quad for label in lying]
    for quad in quads:
        fill(shown, quad, 1, AROUND_CARD_LENGTHS * card_size(quad)[1])
    for other in (*(label.quad for label in labelling.labels), *map(quad_of, labelling.patches)):
        if not any(shared_area(other, quad) for quad in quads):
            fill(shown, other, 0, 0.1 * card_size(other)[1])
    for quad in quads:
        fill(shown, quad, 1, 1)
    return shown


def fill(mask: Picture, quad: Quad, value: int, margin: float) -> None:
    corners = quad.round().astype(np.int32)
    cv2.fillConvexPoly(mask, corners, (value,))
    cv2.polylines(mask, [corners], True, (value,), max(1, round(2 * margin)))


def what_shows(labelling: Labelling, shown: Picture) -> Labelling:
    def share(quad: Quad) -> float:
        inside = cv2.fillConvexPoly(np.zeros_like(shown), quad.round().astype(np.int32), (1,))
        return cv2.countNonZero(inside & shown) / max(1, cv2.countNonZero(inside))

    return Labelling(
        tuple(kept for label in labelling.labels if (kept := dimmed(label, share(label.quad)))),
        tuple(patch for patch in labelling.patches if share(quad_of(patch)) >= LEAST_SHOWN),
    )


def dimmed(label: Label, kept: float) -> Label | None:
    """The label of a card of which only this share is kept."""
    shown = (1 - label.covered) * kept
    return replace(label, covered=round(1 - shown, 2)) if shown >= LEAST_SHOWN or kept > 0.99 else None


def cut(picture: Picture, labelling: Labelling, box: Box) -> tuple[Picture, Labelling] | None:
    """None if nothing of the picture is left."""
    size = np.array(picture.shape[1::-1])
    (left, top), (right, bottom) = (np.reshape(box, (2, 2)) * size).round().astype(int).tolist()
    if right <= left or bottom <= top:
        return None

    def moved(corners: Corners) -> Corners:
        return tuple((round(x - left, 2), round(y - top, 2)) for x, y in corners)

    def inside(corners: Corners, width: int = right - left, height: int = bottom - top) -> float:
        quad = np.array(corners, np.float32)
        return shared_area(quad, frame_of(width, height) + np.float32(0.5)) / max(cv2.contourArea(quad), 1)

    labels = []
    for label in labelling.labels:
        share = min(1.0, inside(moved(label.corners)) / max(inside(label.corners, *size), 1e-6))
        if kept := dimmed(label, share):
            labels.append(replace(kept, corners=moved(label.corners)))
    patches = [moved(patch) for patch in labelling.patches if inside(moved(patch)) >= LEAST_SHOWN]
    return picture[top:bottom, left:right], Labelling(tuple(labels), tuple(patches))
