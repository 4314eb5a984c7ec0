"""What each format gives when it is read."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import cos, sin
from pathlib import Path

import cv2
import numpy as np

from referee.errors import BadInput
from tableref.datasets.shots import Corners

Points = list[tuple[float, float]]

KEYPOINT_SLACK = 0.15  # Of a box's sides: how far from its edges the card's corners may be.
_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


class Remark(StrEnum):
    """What an import tells of, with a count."""

    HELD = "Left out {} that it already held."
    COPY = "Left out {} with the same picture as another."
    UNLABELLED = "Left out {} with no label file: such a picture may hold cards."
    UNDECLARED = "Left out {} in none of the splits that the set declares."
    NO_PICTURE = "Left out label files with no picture: {}."
    NO_SPLIT = "Splits that are declared, and are not in the set: {}."
    UNREAD = "Files in no format that is read: {}."
    STRAY = "Left out labels that have no area, or are there twice: {}."
    CORRECTED = "Frames that it already held, and whose labels were replaced: {}."
    PREDICTED = "Frames with a model's confidence beside a label, which are not confirmed: {}."
    CROWD = "Frames with a crowd region, which are held for review: {}."
    INDICES = (
        "Frames whose boxes are corner indices, not whole cards: {}."
        " Each card that was found under one has its name, and is not confirmed."
    )


@dataclass(frozen=True, slots=True)
class Shape:
    name: str
    points: Sequence[tuple[float, float]]
    box_only: bool = False
    fractions: bool = False  # Of the picture's width and height, not pixels.
    confidence: float | None = None  # A model's. People give none.
    crowd: bool = False  # A region of several cards.
    place: str = ""  # In its file, such as "line 3".


@dataclass(frozen=True, slots=True)
class Marked:
    picture: Path
    file: Path  # That holds its labels.
    shapes: list[Shape]
    split: str | None
    size: tuple[float, float] | None = None  # That of the picture on which the shapes were drawn.


@dataclass(slots=True)
class Incoming:
    classes: list[str] = field(default_factory=list)
    pictures: list[Marked] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    remarks: Counter[Remark] = field(default_factory=Counter)
    examples: dict[Remark, Path] = field(default_factory=dict)
    passed_over: set[Path] = field(default_factory=set)  # Pictures that a remark already accounts for.

    def remark(self, remark: Remark, example: Path, count: int = 1) -> None:
        if count:
            self.remarks[remark] += count
            self.examples.setdefault(remark, example)


def split_in(path: Path) -> str | None:
    """From `valid/images`, `obj_train_data`, `instances_val2017.json` and the like. The innermost counts."""
    words = reversed(re.findall("[a-z]+", str(path).lower()))
    return next((_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS), None)


def size_of(width: float, height: float) -> tuple[float, float] | None:
    """Some tools write 0 for a size that they do not know."""
    return (width, height) if min(width, height) > 0 else None


def box(left: float, top: float, width: float, height: float, turn: float = 0) -> Points:
    """`turn` is in radians, clockwise about the middle."""
    if width < 0 or height < 0:
        raise BadInput("a box has a negative size")
    halves = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)
    turning = np.array([[cos(turn), sin(turn)], [-sin(turn), cos(turn)]])
    return pairs((halves @ turning + (left + width / 2, top + height / 2)).ravel().tolist())


def pairs(numbers: Sequence[float]) -> Points:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def corners_among(keypoints: Sequence[float], each: int, around: Points) -> Points | None:
    """Keypoints of `each` numbers are a card's corners if four are labelled, and they span its box."""
    rows = np.reshape(keypoints, (-1, each))
    if len(rows) != 4 or (each == 3 and not rows[:, 2].all()) or not rows[:, :2].any(axis=1).all():
        return None
    edges, spanned = (np.array([np.min(it, axis=0), np.max(it, axis=0)]) for it in (around, rows[:, :2]))
    spans = (np.abs(spanned - edges) <= KEYPOINT_SLACK * (edges[1] - edges[0])).all()
    return pairs(rows[:, :2].ravel().tolist()) if spans else None


def outline_of(mask: np.ndarray) -> Points:
    contours = cv2.findContours(
        np.ascontiguousarray(mask, np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    return [(x + 0.5, y + 0.5) for contour in contours[0] for x, y in contour.reshape(-1, 2).tolist()]


def quadrilateral(outline: Sequence[tuple[float, float]]) -> Corners:
    """The outline itself if it has four corners, or else the smallest rectangle around it."""
    points = np.array(list(dict.fromkeys(outline)), float)
    if len(points) == 4 and not cv2.isContourConvex(points.astype(np.float32)):  # They may be in a Z.
        points = cv2.convexHull(points.astype(np.float32)).reshape(-1, 2).astype(float)
    if len(points) != 4:
        points = cv2.boxPoints(cv2.minAreaRect(np.array(outline, np.float32))).astype(float)
    return tuple((round(x, 2), round(y, 2)) for x, y in points.tolist())
