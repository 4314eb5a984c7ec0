"""Runs any Ultralytics ONNX export that finds boxes, upright or oriented, without Ultralytics."""

import ast
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import cv2
import numpy as np

from referee.errors import BadInput
from vision import networks
from vision.detector import MOST_BOXES, PADDING, STRIDE
from vision.types import Picture, Quad

SAME_BOX = 0.7  # Overlap.
USUAL_SIZE = "(640, 640)"


class Layout(Enum):
    CELLS = auto()  # A column for each cell: its box, a confidence for each class, and any angle.
    CHOSEN = auto()  # End to end: a row for each box that it has chosen, with its confidence and class.
    CLASSIC = auto()  # YOLOv5's: a row for each anchor, with how sure it is of an object before the classes.


@dataclass(frozen=True, slots=True)
class Guess:
    quad: Quad
    classes: tuple[tuple[str, float], ...]  # The likeliest few, with their confidence, best first.


class Yolo:
    def __init__(self, path: Path) -> None:
        self._network = networks.Network(path)
        session = self._network.session
        facts = session.get_modelmeta().custom_metadata_map
        given = session.get_inputs()[0]
        try:
            names = ast.literal_eval(facts["names"])
            self.names = [str(names[number]) for number in range(len(names))]
            self._stride = max(STRIDE, int(facts.get("stride", STRIDE)))
            self.any_size = not isinstance(given.shape[2], int)
            size = ast.literal_eval(facts.get("imgsz", USUAL_SIZE)) if self.any_size else given.shape[2:]
            self._size = int(size[1]), int(size[0])
        except (KeyError, ValueError, TypeError, SyntaxError, IndexError, AttributeError):
            raise BadInput(
                f"{path}: not a YOLO model that Ultralytics exported: it lists no classes"
            ) from None
        if (task := facts.get("task", "detect")) not in ("detect", "obb"):  # Classic YOLOv5 names no task.
            raise BadInput(f"{path}: this model's task is {task}, and it must be detect or obb")
        if given.type != "tensor(float)" or given.shape[1] != 3 or given.shape[0] not in (1, "batch"):
            raise BadInput(f"{path}: export it for one colour picture at a time, in full precision")
        self.oriented = task == "obb"
        # Exports do not all say how they answer, so the shape of an answer decides.
        shape = self._network(np.zeros((1, 3, *self._size[::-1]), np.float32)).shape[1:]
        if len(shape) == 2 and "task" not in facts and shape[1] == 5 + len(self.names):
            self.layout = Layout.CLASSIC
        elif len(shape) == 2 and shape[1] == 6 + self.oriented:
            self.layout = Layout.CHOSEN
        elif len(shape) == 2 and shape[0] == 4 + len(self.names) + self.oriented:
            self.layout = Layout.CELLS
        else:
            raise BadInput(f"{path}: its answer, of shape {shape}, is not boxes of {len(self.names)} classes")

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
        if self.layout is Layout.CHOSEN:
            rows = answer.copy()
            scores = np.zeros((len(rows), len(self.names)), np.float32)
            scores[np.arange(len(rows)), rows[:, 5].astype(int).clip(0, len(self.names) - 1)] = rows[:, 4]
            if not self.oriented:
                rows[:, :4] = np.hstack([(rows[:, :2] + rows[:, 2:4]) / 2, rows[:, 2:4] - rows[:, :2]])
        elif self.layout is Layout.CLASSIC:
            rows, scores = answer, answer[:, 4:5] * answer[:, 5:]
        else:
            rows = answer.T
            scores = rows[:, 4 : 4 + len(self.names)]
        return np.column_stack([rows[:, :4], rows[:, -1] * self.oriented]), scores

    def _likeliest(self, scores: Picture) -> tuple[tuple[str, float], ...]:
        return tuple((self.names[i], float(scores[i])) for i in np.argsort(-scores)[:3] if scores[i] > 0)
