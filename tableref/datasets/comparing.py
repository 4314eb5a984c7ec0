"""What differs between two frames, or between two views of one card, whatever the exposure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.finding import resized
from vision.geometry import flatten
from vision.types import Picture, Quad

THUMBNAIL_SIDE = 400  # Pixels along the picture.
STIRRED = 26  # Levels of 255. Noise and lamp flicker stay under this, once blurred.
LEAST_CHANGE = 20  # Pixels of a thumbnail.
MOVING = 0.04  # The share of a card's place that must differ.
CELL, CELLS = 6, (6, 8)  # A card is compared cell by cell: pixels to the cell, and cells across and down.
CELL_ALIKE = 0.075  # The mean difference in a cell, as a share of the card's white.
SHADE = (0.45, 1.35)  # How much darker or lighter a cell may be than the rest of its card.
SAME_PRINT = 0.75  # The correlation of the print in the cells that are alike.


class Thumbnail:
    def __init__(self, picture: Picture) -> None:
        rows, columns = picture.shape[:2]
        self.scale = min(1.0, THUMBNAIL_SIDE / max(rows, columns))
        self.picture = resized(
            picture, (max(1, round(columns * self.scale)), max(1, round(rows * self.scale)))
        )
        self._soft = cv2.blur(self.picture, (3, 3))

    def stirred(self, other: "Thumbnail") -> Picture:
        """The mask of what differs."""
        if other.picture.shape != self.picture.shape:
            return np.ones(self.picture.shape[:2], np.uint8)
        ratios = (self._soft[::12, ::12] + 4.0) / (other._soft[::12, ::12] + 4.0)
        levelled = cv2.transform(other._soft, np.diag(np.median(ratios, axis=(0, 1))))
        blue, green, red = cv2.split(cv2.absdiff(self._soft, levelled))
        return np.asarray(cv2.max(cv2.max(blue, green), red) > STIRRED, np.uint8)

    def differs(self, other: "Thumbnail") -> bool:
        return cv2.countNonZero(self.stirred(other)) >= LEAST_CHANGE

    def share_of(self, mask: Picture, quad: Quad) -> float:
        """How much of a quad of the whole picture lies in a mask of the thumbnail."""
        inside = cv2.fillConvexPoly(np.zeros_like(mask), np.round(quad * self.scale).astype(np.int32), (1,))
        return cv2.countNonZero(inside & mask) / max(1, cv2.countNonZero(inside))


class Motion:
    """What moves in a frame, from the frames of the second or two before and after it."""

    def __init__(self, before: Sequence[Thumbnail], thumbnail: Thumbnail, after: Sequence[Thumbnail]) -> None:
        self.thumbnail = thumbnail
        self._now = np.zeros(thumbnail.picture.shape[:2], np.uint8)
        for neighbour in (*before[-1:], *after[:1]):
            self._now |= thumbnail.stirred(neighbour)
        self._furthest = (*before[:1], *after[-1:])
        self.still = cv2.countNonZero(self._now) < LEAST_CHANGE

    def moves(self, quad: Quad) -> bool:
        return self.thumbnail.share_of(self._now, quad) > MOVING

    def passes(self, quad: Quad) -> bool:
        """It moves, or it has only just come and will soon be gone."""
        shares = (self.thumbnail.share_of(mask, quad) for mask in self._since_and_until)
        return self.moves(quad) or min(shares, default=0) > MOVING

    @cached_property
    def _since_and_until(self) -> list[Picture]:
        return [self.thumbnail.stirred(other) for other in self._furthest]


@dataclass(frozen=True, slots=True)
class Likeness:
    shown: float  # The share of the card that looks as it did.
    correlation: float
    sharpness: float  # Of its print, against what it was. Blur and glare lower it.

    @property
    def same(self) -> bool:
        return self.correlation > SAME_PRINT


UNLIKE = Likeness(0.0, 0.0, 0.0)


def view_of(picture: Picture, quad: Quad) -> Picture:
    return flatten(picture, quad, CELL * CELLS[0], CELL * CELLS[1], outside=0).astype(np.float32) + 4


def likeness(then: Picture, now: Picture, clear: Picture | None = None) -> Likeness:
    """Of two `view_of`s. `clear` is a square grid over the card, false where other cards are known to lie."""
    open_cells = np.ones(CELLS[::-1]) if clear is None else by_cell(clear.astype(np.float32))
    soft_then, soft_now = (cv2.GaussianBlur(view, (0, 0), 1.3) for view in (then, now))
    gains = (by_cell(soft_now.mean(axis=2)) / by_cell(soft_then.mean(axis=2))).clip(*SHADE)
    differences = np.abs(soft_now / by_pixel(gains)[..., None] - soft_then).max(axis=2)
    alike = (by_cell(differences) < CELL_ALIKE * max(64.0, float(soft_then.max()))) & (open_cells > 0.5)
    if not alike.any():
        return UNLIKE
    where = by_pixel(alike.astype(np.float32)) > 0.5
    before, after = (
        view[where] - view[where].mean() for view in (soft_then, soft_now / by_pixel(gains)[..., None])
    )
    correlation = np.vdot(before, after) / (np.linalg.norm(before) * np.linalg.norm(after) + 1e-6)
    print_then, print_now = (
        np.abs(view - soft)[where].sum() / soft[where].sum()
        for view, soft in ((then, soft_then), (now, soft_now))
    )
    return Likeness(float(alike.mean()), float(correlation), float(print_now / (print_then + 1e-6)))


def by_cell(values: Picture) -> Picture:
    return cv2.resize(values, CELLS, interpolation=cv2.INTER_AREA)


def by_pixel(cells: Picture) -> Picture:
    return np.asarray(np.kron(cells, np.ones((CELL, CELL), np.float32)))
