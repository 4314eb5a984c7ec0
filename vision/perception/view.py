"""The part of a frame that shows the table: a phone held upright is often sent between black bars."""

from dataclasses import dataclass
from math import sqrt

import cv2
import numpy as np

from vision.types import Picture, Point

THUMBNAIL_PIXELS = 28_672  # With the players in view, a card is still ten of them wide.
BLOCK_PIXELS = 32  # The hand network halves a picture five times, so sides are multiples of this.
BLACK_LEVEL = 6  # Of 255. A camera's noise makes the blackest cloth lighter.
BARS = (0.05, 0.38)  # The least and the most of the frame that each fills.
SAMPLES = 64  # Each way.


@dataclass(frozen=True, slots=True)
class View:
    size: tuple[int, int]  # The columns and rows of a thumbnail that it fills.
    bars: tuple[float, float] = (0.0, 0.0)  # The share of the frame at each side, and above and below.

    @classmethod
    def of(cls, picture: Picture) -> "View":
        is_lit = picture.max(axis=2) > BLACK_LEVEL
        across, down = _bar(is_lit.any(axis=0)), _bar(is_lit.any(axis=1))
        bars = (0.0, 0.0) if across and down else (across, down)  # That is a lamp in a dark room.
        return cls(_size(picture, bars), bars)

    def suits(self, picture: Picture) -> bool:
        """Whether a later frame has the same shape, and nothing in its bars."""
        if _size(picture, self.bars) != self.size:
            return False
        if not any(self.bars):
            return True
        samples = cv2.resize(picture, (SAMPLES, SAMPLES), interpolation=cv2.INTER_NEAREST)
        left, top = (max(it - 2, 0) for it in self.corner(samples))  # Compression smudges a bar's edge.
        samples[top : SAMPLES - top, left : SAMPLES - left] = 0
        return bool(samples.max() < 4 * BLACK_LEVEL)

    def corner(self, picture: Picture) -> tuple[int, int]:
        return round(self.bars[0] * picture.shape[1]), round(self.bars[1] * picture.shape[0])

    def fractions(self, point: Point) -> tuple[float, float]:
        """From a thumbnail's pixels to fractions of the whole frame."""
        x, y = (
            bar + (1 - 2 * bar) * (it + 0.5) / side
            for it, bar, side in zip((point.real, point.imag), self.bars, self.size, strict=True)
        )
        return x, y

    def point(self, fractions: tuple[float, float]) -> Point:
        """The way back. What is in a bar comes to the nearest edge."""
        x, y = (
            min(max((it - bar) / (1 - 2 * bar), 0), 1) * side - 0.5
            for it, bar, side in zip(fractions, self.bars, self.size, strict=True)
        )
        return complex(x, y)


def _bar(is_lit: Picture) -> float:
    share = int(min(np.argmax(is_lit), np.argmax(is_lit[::-1]))) / len(is_lit)
    return share if BARS[0] < share < BARS[1] else 0.0


def _size(picture: Picture, bars: tuple[float, float]) -> tuple[int, int]:
    width, height = (side * (1 - 2 * bar) for side, bar in zip(picture.shape[1::-1], bars, strict=True))
    longer = BLOCK_PIXELS * round(sqrt(THUMBNAIL_PIXELS * max(width / height, height / width)) / BLOCK_PIXELS)
    columns, rows = (max(round(it * longer / max(width, height)), 1) for it in (width, height))
    return columns, rows
