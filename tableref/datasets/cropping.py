"""Cuts a frame down to the table, so that faces stay out of a dataset."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from tableref.datasets.labelling import Labelling
from tableref.datasets.ledger import LEAST_SHOWN
from tableref.datasets.shots import Corners, Label
from vision.geometry import Box, card_size, frame_of, shared_area
from vision.types import Picture

Crop = Box | bool  # Fractions of the picture; or True, for just around the cards.
AROUND = 0.6  # Card lengths of table that are kept around the cards.


def cropped(picture: Picture, labelling: Labelling, crop: Crop) -> tuple[Picture, Labelling] | None:
    """None if there is no card to crop around."""
    if crop is False:
        return picture, labelling
    size = np.array(picture.shape[1::-1])
    if crop is True:
        # A card held up before a face has no track, and must not widen the crop.
        lying = [label for label in labelling.labels if label.track is not None] or labelling.labels
        if not lying:
            return None
        edges = around(lying)
    else:
        edges = np.reshape(crop, (2, 2)) * size
    (left, top), (right, bottom) = edges.round().clip(0, size).astype(int).tolist()
    if right <= left or bottom <= top:
        return None

    def moved(corners: Corners) -> Corners:
        return tuple((round(x - left, 2), round(y - top, 2)) for x, y in corners)

    def inside(corners: Corners, width: int = right - left, height: int = bottom - top) -> float:
        quad = np.array(corners, np.float32)
        return shared_area(quad, frame_of(width, height) + np.float32(0.5)) / max(cv2.contourArea(quad), 1)

    labels = []
    for label in labelling.labels:
        kept = min(1.0, inside(moved(label.corners)) / max(inside(label.corners, *size), 1e-6))
        shown = (1 - label.covered) * kept
        if shown >= LEAST_SHOWN or kept > 0.99:
            labels.append(replace(label, corners=moved(label.corners), covered=round(1 - shown, 2)))
    patches = [moved(patch) for patch in labelling.patches if inside(moved(patch)) >= LEAST_SHOWN]
    return picture[top:bottom, left:right], Labelling(tuple(labels), tuple(patches))


def around(labels: Sequence[Label]) -> Picture:
    corners = np.array([label.corners for label in labels]).reshape(-1, 2)
    margin = AROUND * max(card_size(label.quad)[1] for label in labels)
    return np.array([corners.min(axis=0) - margin, corners.max(axis=0) + margin])
