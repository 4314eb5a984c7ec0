"""What each format is given to write."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from tableref.datasets.shots import SPLITS, Corners, Label, Shot
from vision.geometry import Box
from vision.pictures import bare_jpeg
from vision.spelling import Spelling

ONE_CLASS = "card"


@dataclass(frozen=True)
class Item:
    shot: Shot
    source: Path  # Its picture.
    split: str

    @property
    def file(self) -> str:
        return f"images/{self.split}/{self.shot.id}.jpg"


@dataclass(frozen=True)
class Outgoing:
    items: Sequence[Item]
    names: Sequence[str] | None  # A class for each; None for one class for all.
    tick: Callable[[], None] = lambda: None  # Called before each item is written.

    @property
    def classes(self) -> Sequence[str]:
        return [ONE_CLASS] if self.names is None else self.names

    @property
    def splits(self) -> list[str]:
        return [split for split in SPLITS if any(item.split == split for item in self.items)]

    @property
    def cannot_be_validated(self) -> bool:
        """Nothing is set aside, and the training split cannot stand in, as it has synthetic frames."""
        return "val" not in self.splits and any(item.shot.synthetic for item in self.items)

    def number_of(self, label: Label) -> int:
        return 0 if self.names is None else self._numbers[self._spelling.find(label.name or "")]

    def copying(self, folder: Path) -> Iterator[Item]:
        """Each item, once its picture is in the folder."""
        for item in self.items:
            self.tick()
            (folder / item.file).parent.mkdir(parents=True, exist_ok=True)
            (folder / item.file).write_bytes(bare_jpeg(item.source))
            yield item

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self.classes)

    @cached_property
    def _numbers(self) -> dict[str | None, int]:
        return {name: number for number, name in enumerate(self.classes)}


def in_picture(label: Label, shot: Shot) -> np.ndarray | None:
    """The outline of the part of a card that is inside its picture."""
    corners, size = np.array(label.corners, np.float32), (shot.width, shot.height)
    if (corners >= 0).all() and (corners <= size).all():
        return np.array(label.corners)
    frame = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * np.array(size, np.float32)
    area, outline = cv2.intersectConvexConvex(corners, frame)
    return outline.reshape(-1, 2).astype(float).clip(0, size) if area >= 1 else None


def shown_labels(shot: Shot) -> list[Label]:
    return [label for label in shot.labels if in_picture(label, shot) is not None]


def corners_inside(label: Label, shot: Shot) -> Corners:
    """Ultralytics drops a whole picture for one corner outside it."""
    outline = in_picture(label, shot)
    if outline is None or len(outline) != 4:
        outline = np.clip(label.corners, 0, (shot.width, shot.height))
    return tuple((round(x, 2), round(y, 2)) for x, y in outline.tolist())


def box_inside(label: Label, shot: Shot) -> Box:
    """The upright box around the whole card, clipped to the picture."""
    corners = np.clip(label.corners, 0, (shot.width, shot.height))
    (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return left, top, right, bottom
