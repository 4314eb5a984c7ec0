"""What each format gives when it is read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from referee.errors import BadInput
from tableref.datasets.shots import Corners

_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@dataclass(frozen=True, slots=True)
class Shape:
    name: str
    points: Sequence[tuple[float, float]]
    box_only: bool = False
    fractions: bool = False  # Of the picture's width and height, not pixels.


@dataclass(frozen=True, slots=True)
class Marked:
    picture: Path
    shapes: list[Shape]
    split: str | None
    size: tuple[float, float] | None = None  # That of the picture on which the shapes were drawn.


@dataclass(slots=True)
class Incoming:
    classes: list[str] = field(default_factory=list)
    pictures: list[Marked] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    unlabelled: int = 0  # Pictures with no label file. They may hold cards, so they are left out.


def split_in(path: Path) -> str | None:
    """From `valid/images`, `obj_train_data`, `instances_val2017.json` and the like."""
    return next(
        (_SPLIT_WORDS[word] for word in re.findall("[a-z]+", str(path).lower()) if word in _SPLIT_WORDS), None
    )


def box(left: float, top: float, width: float, height: float) -> list[tuple[float, float]]:
    if width < 0 or height < 0:
        raise BadInput("a box has a negative size")
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def pairs(numbers: Sequence[float]) -> list[tuple[float, float]]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def quadrilateral(outline: Sequence[tuple[float, float]]) -> Corners:
    """The outline itself if it has four corners, or else the smallest rectangle around it."""
    points = np.array(list(dict.fromkeys(outline)), float)
    if len(points) != 4 or not cv2.isContourConvex(points.astype(np.float32)):
        points = cv2.boxPoints(cv2.minAreaRect(points.astype(np.float32))).astype(float)
    return tuple((round(x, 2), round(y, 2)) for x, y in points.tolist())
