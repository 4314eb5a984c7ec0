"""Runs any Ultralytics ONNX export that finds boxes, upright or oriented, without Ultralytics."""

import ast
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from referee.errors import BadInput
from vision import networks
from vision.detector import MOST_BOXES, PADDING, STRIDE
from vision.types import Picture, Quad

SAME_BOX = 0.7  # Overlap.


@dataclass(frozen=True, slots=True)
class Guess:
    quad: Quad
    classes: tuple[tuple[str, float], ...]  # The likeliest few, with their confidence, best first.


class Yolo:
    def __init__(self, path: Path) -> None:
        self._network = networks.Network(path)
        session = self._network.session
        facts = session.get_modelmeta().custom_metadata_map
        try:
            names, size = ast.literal_eval(facts["names"]), ast.literal_eval(facts["imgsz"])
            self.names = [str(names[number]) for number in range(len(names))]
            self._size = int(size[1]), int(size[0])
            self._stride = max(STRIDE, int(facts["stride"]))
            nms = ast.literal_eval(facts.get("args", "{}")).get("nms")
        except (KeyError, ValueError, TypeError, SyntaxError, IndexError, AttributeError):
            raise BadInput(
                f"{path}: not a YOLO model that Ultralytics exported: it lists no classes"
            ) from None
        if (task := facts.get("task")) not in ("detect", "obb"):
            raise BadInput(f"{path}: this model's task is {task}, and it must be detect or obb")
        given = session.get_inputs()[0]
        if given.type != "tensor(float)" or given.shape[1] != 3 or given.shape[0] not in (1, "batch"):
            raise BadInput(f"{path}: export it for one colour picture at a time, in full precision")
        self.oriented = task == "obb"
        self.any_size = not isinstance(given.shape[2], int)
        # It gives a row for each box that it has chosen, not a column for each cell.
        self.chooses = nms is True or facts.get("end2end") == "True"

    def guesses(self, picture: Picture, least: float) -> list[Guess]:
        """Surest first. The picture is fitted into the size that the model was trained at."""
        rows, columns = picture.shape[:2]
        scale = min(self._size[0] / columns, self._size[1] / rows)
        width, height = max(1, round(columns * scale)), max(1, round(rows * scale))
        spare = np.array(self._size) - (width, height)
        spare = spare % self._stride if self.any_size else spare
        (left, top), (right, bottom) = (spare // 2).tolist(), (spare - spare // 2).tolist()
        fitted = cv2.copyMakeBorder(
            cv2.resize(picture, (width, height)),
            top,
            bottom,
            left,
            right,
            cv2.BORDER_CONSTANT,
            value=(PADDING,) * 3,
        )
        boxes, scores = self._decoded(self._network(cv2.dnn.blobFromImage(fitted, 1 / 255, swapRB=True))[0])
        best = scores.max(axis=1)
        order = [i for i in np.argsort(-best)[:MOST_BOXES] if best[i] >= least and boxes[i, 2:4].min() > 1]
        turned = [((x, y), (w, h), np.degrees(turn)) for x, y, w, h, turn in boxes[order].tolist()]
        # Whatever their classes: one card has one name.
        kept = cv2.dnn.NMSBoxesRotated(turned, best[order].tolist(), 0, SAME_BOX) if turned else ()
        back = (columns / width, rows / height)
        return [
            Guess(
                ((cv2.boxPoints(turned[i]) - (left, top)) * back - 0.5).astype(np.float32),
                self._likeliest(scores[order[i]]),
            )
            for i in kept
        ]

    def _decoded(self, answer: Picture) -> tuple[Picture, Picture]:
        """For each box: its middle, size and angle, and its confidence in each class."""
        if self.chooses:
            rows = answer.copy()
            scores = np.zeros((len(rows), len(self.names)), np.float32)
            scores[np.arange(len(rows)), rows[:, 5].astype(int).clip(0, len(self.names) - 1)] = rows[:, 4]
            if not self.oriented:
                rows[:, :4] = np.hstack([(rows[:, :2] + rows[:, 2:4]) / 2, rows[:, 2:4] - rows[:, :2]])
        else:
            rows = answer.T
            scores = rows[:, 4 : 4 + len(self.names)]
        return np.column_stack([rows[:, :4], rows[:, -1] * self.oriented]), scores

    def _likeliest(self, scores: Picture) -> tuple[tuple[str, float], ...]:
        return tuple((self.names[i], float(scores[i])) for i in np.argsort(-scores)[:3] if scores[i] > 0)
