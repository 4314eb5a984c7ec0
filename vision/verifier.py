"""A second opinion on whether an outline is a card, from features that were learnt on real photos."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision import networks
from vision.detector import PADDING
from vision.geometry import flatten, project
from vision.outliner import BOX
from vision.types import Picture, Quad

VIEW = 112  # Pixels each way that the backbone sees...
CONTEXT = 1.6  # ...of this many times the outline.


def features(picture: Picture, quads: Sequence[Quad]) -> Picture:
    """Quads × features × rows × columns."""
    arounds = (project(cv2.getPerspectiveTransform(BOX, quad), BOX * np.float32(CONTEXT)) for quad in quads)
    views = np.stack([flatten(picture, around, VIEW, VIEW, PADDING) for around in arounds])
    return networks.load(networks.shipped("backbone"))(views)


def log_odds(picture: Picture, quads: Sequence[Quad]) -> list[float]:
    """That each is a card."""
    if not quads:
        return []
    odds: list[float] = networks.load(networks.shipped("verifier"))(features(picture, quads))[:, 0].tolist()
    return odds
