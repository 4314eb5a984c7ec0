"""The small pictures on which every frame is judged.

All of watching measures in the pixels of a glance, which stay on the same spot of the table when the
camera shakes or the frame changes size. Only finding and naming see the frame's own pixels.
"""

from dataclasses import dataclass
from functools import cache
from math import sqrt
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.types import Frame, Picture, Quad

Mask = NDArray[Any]  # Rows × columns of a glance, uint8, 0 or 1.
Plane = NDArray[Any]  # Rows × columns of a glance, float32.
Planes = NDArray[Any]  # 3 × rows × columns, float32: see `masker.tones`.
Point = NDArray[Any]  # x and y.

GLANCE_PIXELS = 19_200  # With the whole table in view, a wrist is still eight of them wide.
BLOCK = 8  # The masker halves a picture three times, so sides are multiples of this.


@dataclass(frozen=True, slots=True)
class Glance:
    t: float
    full: Picture
    fine: Picture  # Twice the size of `small`.
    small: Picture
    to_frame: NDArray[Any]  # The 2 × 3 affine map from the pixels of `small` to those of `full`.

    def in_frame(self, quad: Quad) -> Quad:
        return np.asarray(quad @ self.to_frame[:, :2].T + self.to_frame[:, 2], np.float32)

    def from_frame(self, quad: Quad) -> Quad:
        back = cv2.invertAffineTransform(self.to_frame)
        return np.asarray(quad @ back[:, :2].T + back[:, 2], np.float32)

    @property
    def zoom(self) -> float:
        """The frame's pixels to one of a glance."""
        return float(self.full.shape[1] / self.small.shape[1])


def glance_at(frame: Frame) -> Glance:
    height, width = frame.picture.shape[:2]
    rows, columns = (
        BLOCK * max(round(sqrt(GLANCE_PIXELS * ratio) / BLOCK), 3)
        for ratio in (height / width, width / height)
    )
    # Two steps cost a fifth of one by area, and still average the noise of sixteen pixels.
    fine = cv2.resize(frame.picture, (2 * columns, 2 * rows), interpolation=cv2.INTER_LINEAR)
    across, down = width / columns, height / rows
    to_frame = np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2]])
    return Glance(frame.t, frame.picture, fine, halved(fine), to_frame)


def halved(fine: Picture) -> Picture:
    return cv2.resize(fine, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def peek_at(frame: Frame) -> Picture:
    """A few thousand of a frame's pixels: enough to tell that nothing at all has happened."""
    samples = cv2.resize(frame.picture, (96, 54), interpolation=cv2.INTER_NEAREST)
    return cv2.resize(samples, (32, 18), interpolation=cv2.INTER_AREA)


def box_at(middle: Point, radius: float) -> Quad:
    return np.asarray(middle + radius * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]), np.float32)


def square(radius: float) -> Mask:
    return _ones(2 * max(round(radius), 1) + 1)


@cache
def _ones(side: int) -> Mask:
    return np.ones((side, side), np.uint8)


def area(mask: Mask) -> int:
    return cv2.countNonZero(mask) if mask.size else 0


def around(plane: Plane, middle: Point, radius: float) -> Plane:
    """The square part of a plane about a point."""
    x, y = middle.tolist()
    rows = slice(max(round(y - radius), 0), max(round(y + radius) + 1, 0))
    return plane[rows, max(round(x - radius), 0) : max(round(x + radius) + 1, 0)]


def outline_of(mask: Mask) -> Quad:
    """The smallest rectangle around a mask."""
    middle, (width, height), turn = cv2.minAreaRect(cv2.findNonZero(mask))
    return np.asarray(cv2.boxPoints((middle, (width + 0.5, height + 0.5), turn)), np.float32)


def middle_of(mask: Mask) -> Point:
    x, y, width, height = cv2.boundingRect(mask)
    moments = cv2.moments(mask[y : y + height + 1, x : x + width + 1])
    mass = max(moments["m00"], 1)
    return np.array([x + moments["m10"] / mass, y + moments["m01"] / mass])


def grown(mask: Mask, radius: float) -> Mask:
    return cv2.dilate(mask, square(radius))


def opened(mask: Mask, radius: float) -> Mask:
    """The mask without whatever is thinner than twice the radius."""
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, square(radius))


def without(mask: Mask, other: Mask) -> Mask:
    return cv2.subtract(mask, other)


def filled(shape: tuple[int, ...], *quads: Quad) -> Mask:
    """The mask of what these quads cover."""
    mask = np.zeros(shape[:2], np.uint8)
    for quad in quads:
        cv2.fillConvexPoly(mask, np.round(quad * 16).astype(np.int32), 1, shift=4)
    return mask


def share(part: Mask, whole: Mask) -> float:
    """How much of `whole` lies in `part`."""
    return cv2.countNonZero(cv2.bitwise_and(part, whole)) / max(cv2.countNonZero(whole), 1)


def pieces(mask: Mask, least_area: float = 1) -> list[Mask]:
    """The connected parts of a mask, each as a mask of its own."""
    if cv2.countNonZero(mask) < least_area:
        return []
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for outline in outlines:
        _, _, width, height = cv2.boundingRect(outline)
        if width * height >= least_area:
            piece = cv2.drawContours(np.zeros_like(mask), [outline], 0, 1, cv2.FILLED) & mask
            if cv2.countNonZero(piece) >= least_area:
                found.append(piece)
    return found


def correlation(one: Plane, other: Plane) -> float:
    return float(np.vdot(one, other) / (np.sqrt(np.vdot(one, one) * np.vdot(other, other)) + 1e-6))
