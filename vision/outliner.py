"""A close look at one rough box: whether it is a card, where its corners are, and how much of it shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision import networks
from vision.detector import PADDING
from vision.geometry import flatten, project
from vision.types import Picture, Quad

VIEW = 80  # Pixels each way that the network sees...
CONTEXT = 1.5  # ...of this many times the box.
BOX = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)], np.float32)


@dataclass(frozen=True, slots=True)
class Outline:
    quad: Quad
    card: float  # The chance that it is one.
    shown: float  # The share of it that is in view.
    error: float  # How far off a corner is expected to be, in card sides.


def view_of(picture: Picture, box: Quad) -> tuple[Picture, Picture]:
    """The box and its surroundings, squared, and the homography from `BOX` back to the picture."""
    back = cv2.getPerspectiveTransform(BOX, box)
    return flatten(picture, project(back, BOX * np.float32(CONTEXT)), VIEW, VIEW, PADDING), back


class Outliner:
    def __init__(self, path: Path | None = None) -> None:
        self.network = networks.load(path or networks.shipped("outliner"))

    def outlines(self, picture: Picture, boxes: Sequence[Quad]) -> list[Outline]:
        if not boxes:
            return []
        views, ways_back = zip(*(view_of(picture, box) for box in boxes), strict=True)
        answers = self.network(np.stack(views))
        shares = 1 / (1 + np.exp(-answers[:, 8:10].clip(-30, 30)))
        return [
            Outline(project(back, BOX + answer[:8].reshape(4, 2)), card, shown, float(np.exp(answer[10])))
            for back, answer, (card, shown) in zip(ways_back, answers, shares.tolist(), strict=True)
        ]
