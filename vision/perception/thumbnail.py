"""The small picture on which every frame is judged, and masks of it.

Perception and tracking measure in its pixels, which stay on the same spot of the table when the camera shakes
or the frame changes size. Only finding and naming see the frame's own pixels.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from vision.perception.view import BLOCK_PIXELS, View
from vision.types import Frame, Mask, Picture, Point, Quad


@dataclass(frozen=True, slots=True)
class Thumbnail:
    t: float
    full: Picture
    fine: Picture  # Twice the size of `small`.
    small: Picture
    to_frame: Picture  # The 2 × 3 affine map from the pixels of `small` to those of `full`.

    def in_frame(self, quad: Quad) -> Quad:
        return np.asarray(quad @ self.to_frame[:, :2].T + self.to_frame[:, 2], np.float32)

    def from_frame(self, quad: Quad) -> Quad:
        back = cv2.invertAffineTransform(self.to_frame)
        return np.asarray(quad @ back[:, :2].T + back[:, 2], np.float32)


def thumbnail_of(frame: Frame, view: View) -> Thumbnail:
    """Its pixels are square, so it may end in a strip that repeats the picture's edge."""
    (left, top), (columns, rows) = view.corner(frame.picture), view.size
    picture = frame.picture[top : -top or None, left : -left or None]
    height, width = picture.shape[:2]
    # Two steps cost a fifth of one by area, and still average the noise of sixteen pixels.
    fine = cv2.resize(picture, (2 * columns, 2 * rows))
    spare = (2 * (-it % BLOCK_PIXELS) for it in (rows, columns))
    fine = cv2.copyMakeBorder(fine, 0, next(spare), 0, next(spare), cv2.BORDER_REPLICATE)
    across, down = width / columns, height / rows
    to_frame = np.array([[across, 0, left + (across - 1) / 2], [0, down, top + (down - 1) / 2]])
    return Thumbnail(frame.t, frame.picture, fine, halved(fine), to_frame)


def halved(fine: Picture) -> Picture:
    return cv2.resize(fine, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def middle_of(quad: Quad) -> Point:
    x, y = quad.sum(axis=0).tolist()
    return complex(x, y) / 4


def area(mask: Mask) -> int:
    return cv2.countNonZero(mask)


def share(part: Mask, whole: Mask) -> float:
    """How much of `whole` lies in `part`."""
    return area(cv2.bitwise_and(part, whole)) / max(area(whole), 1)


def without(mask: Mask, other: Mask) -> Mask:
    return cv2.subtract(mask, other)


def grown(mask: Mask, pixels: int) -> Mask:
    return cv2.dilate(mask, _square(pixels))


def opened(mask: Mask, pixels: int) -> Mask:
    """The mask without whatever is thinner than twice so many."""
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, _square(pixels))


def filled(shape: tuple[int, ...], *quads: Quad) -> Mask:
    mask = np.zeros(shape[:2], np.uint8)
    for quad in quads:
        cv2.fillConvexPoly(mask, np.round(quad * 16).astype(np.int32), 1, shift=4)
    return mask


def disc(shape: tuple[int, ...], middle: Point, radius: float) -> Mask:
    return cv2.circle(
        np.zeros(shape[:2], np.uint8), (round(middle.real), round(middle.imag)), round(radius), 1, -1
    )


def pieces(mask: Mask, least_area: float) -> list[Mask]:
    """The connected parts of a mask, each as a mask of its own."""
    if area(mask) < least_area:
        return []
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    large = (it for it in outlines if np.prod(cv2.boundingRect(it)[2:]) >= least_area)
    found = (cv2.drawContours(np.zeros_like(mask), [it], 0, 1, cv2.FILLED) & mask for it in large)
    return [it for it in found if area(it) >= least_area]


def outline_of(mask: Mask) -> Quad:
    """The smallest rectangle around a mask."""
    middle, (width, height), turn = cv2.minAreaRect(cv2.findNonZero(mask))
    return np.asarray(cv2.boxPoints((middle, (width + 0.5, height + 0.5), turn)), np.float32)


@cache
def _square(pixels: int) -> Mask:
    return np.ones((2 * pixels + 1,) * 2, np.uint8)
