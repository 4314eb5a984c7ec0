"""The YOLO model: rough oriented boxes around cards that are 40 to 115 pixels long."""

from pathlib import Path

import cv2
import numpy as np

from vision import networks
from vision.adopted import detector_in_use
from vision.types import Picture, Quad

STRIDE = 32  # The network halves a picture five times.
PADDING = 114  # Ultralytics' grey.
SAME_BOX = 0.7  # Overlap. Cards in a fan overlap nearly this much, and are still two.
MOST_BOXES = 1500

Proposal = tuple[Quad, float]


class Detector:
    def __init__(self, path: Path | None = None) -> None:
        self.network = networks.load(path or detector_in_use())

    def boxes(self, picture: Picture, least: float) -> list[Proposal]:
        """Boxes with at least this confidence, surest first."""
        rows, columns = picture.shape[:2]
        padded = cv2.copyMakeBorder(
            picture, 0, -rows % STRIDE, 0, -columns % STRIDE, cv2.BORDER_CONSTANT, value=(PADDING,) * 3
        )
        # One column for each cell: x, y, width, height, confidence, and the angle in radians.
        cells = self.network(cv2.dnn.blobFromImage(padded, 1 / 255, swapRB=True))[0].T
        cells = cells[cells[:, 4] >= least]
        cells = cells[np.argsort(-cells[:, 4])[:MOST_BOXES]]
        boxes = [((x - 0.5, y - 0.5), (w, h), np.degrees(turn)) for x, y, w, h, _, turn in cells.tolist()]
        kept = cv2.dnn.NMSBoxesRotated(boxes, cells[:, 4].tolist(), 0, SAME_BOX) if boxes else ()
        return [(np.asarray(cv2.boxPoints(boxes[i]), np.float32), float(cells[i, 4])) for i in kept]
