"""Flat pictures of things, and how one is put into a frame: in perspective, blurred, with its shadow."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, sin
from typing import NamedTuple

import cv2
import numpy as np

from tableref.simulator.camera import Matrix, Spot
from vision.types import Picture

SHADOW_SHRINK = 6  # Shadows are soft, so they are drawn this many times smaller and enlarged.
SHADOW_BLUR = 5  # In those large pixels.


@dataclass(frozen=True, slots=True)
class Sprite:
    pixels: Picture  # BGRA, the colours multiplied by alpha. Its length runs along the rows.
    scale: float  # Pixels to the centimetre.
    origin: tuple[float, float]  # The pixel that is put on the spot.

    @classmethod
    def of(cls, colour: Picture, alpha: Picture, scale: float, origin: tuple[float, float]) -> "Sprite":
        """From floats: colours up to 255, alpha up to 1."""
        pixels = np.dstack([np.clip(colour, 0, 255) * alpha[..., None], alpha * 255])
        return cls((pixels + 0.5).astype(np.uint8), scale, origin)

    def smeared(self, along: float, across: float) -> "Sprite":
        """As it looks when it moves so many centimetres while the shutter is open."""
        x, y = (int(abs(way) * self.scale / 2) for way in (along, across))
        if not x and not y:
            return self
        padded = cv2.copyMakeBorder(self.pixels, y, y, x, x, cv2.BORDER_CONSTANT)
        pixels = cv2.blur(padded, (2 * x + 1, 2 * y + 1), borderType=cv2.BORDER_CONSTANT)
        return Sprite(pixels, self.scale, (self.origin[0] + x, self.origin[1] + y))


class Placed(NamedTuple):
    sprite: Sprite
    spot: Spot
    z: float = 0.0
    slope: float = 0.0  # Centimetres of height gained for each along its length.
    breadth: float = 1.0  # Below 1 for a card that is being turned over; -1 mirrors a hand.

    def plane(self) -> Matrix:
        """From the sprite's pixels to (x, y, z, 1)."""
        step = 1 / self.sprite.scale
        c, s = cos(self.spot.angle) * step, sin(self.spot.angle) * step
        along, across = (c, s, self.slope * step), (-s * self.breadth, c * self.breadth, 0.0)
        u, v = self.sprite.origin
        rows = zip(along, across, (self.spot.x, self.spot.y, self.z), strict=True)
        return np.array([*((a, b, at - a * u - b * v) for a, b, at in rows), (0, 0, 1)])


class Patch(NamedTuple):
    """A sprite as it falls on a part of the frame."""

    x: int
    y: int
    colour: Picture | None  # A shadow has none.
    clear: Picture  # How much of what lies behind shows, of 255.

    def paint(self, picture: Picture) -> None:
        height, width = self.clear.shape[:2]
        part = picture[self.y : self.y + height, self.x : self.x + width]
        cv2.multiply(part, self.clear, part, 1 / 255)
        if self.colour is not None:
            cv2.add(part, self.colour, part)


def project(placed: Placed, camera: Matrix, size: tuple[int, int], gain: float = 1.0) -> Patch | None:
    warped = _warp(placed.sprite.pixels, camera @ placed.plane(), size)
    if warped is None:
        return None
    x, y, pixels = warped
    colour = cv2.convertScaleAbs(cv2.cvtColor(pixels, cv2.COLOR_BGRA2BGR), alpha=gain)
    clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(pixels, 3)), cv2.COLOR_GRAY2BGR)
    return Patch(x, y, colour, clear)


def shadow(things: Iterable[Placed], lamp: Matrix, frame: tuple[int, int], depth: float) -> Patch | None:
    """Darker by `depth` where the things fall, as `lamp` takes (x, y, z, 1) to pixels."""
    width, height = frame
    size = (-(-width // SHADOW_SHRINK), -(-height // SHADOW_SHRINK))
    shrink = np.diag([1 / SHADOW_SHRINK, 1 / SHADOW_SHRINK, 1]) @ lamp
    mask = np.zeros(size[::-1], np.uint8)
    for thing in things:
        if warped := _warp(thing.sprite.pixels, shrink @ thing.plane(), size):
            x, y, pixels = warped
            part = mask[y : y + pixels.shape[0], x : x + pixels.shape[1]]
            np.maximum(part, pixels[..., 3], out=part)
    soft = cv2.GaussianBlur(mask, (SHADOW_BLUR, SHADOW_BLUR), SHADOW_BLUR / 3)
    x, y, w, h = cv2.boundingRect(soft)
    if not w:
        return None
    light = cv2.convertScaleAbs(soft[y : y + h, x : x + w], alpha=-depth, beta=255)
    light = cv2.resize(light, None, fx=SHADOW_SHRINK, fy=SHADOW_SHRINK)
    x, y = x * SHADOW_SHRINK, y * SHADOW_SHRINK
    return Patch(x, y, None, cv2.cvtColor(light[: height - y, : width - x], cv2.COLOR_GRAY2BGR))


def _warp(pixels: Picture, homography: Matrix, size: tuple[int, int]) -> tuple[int, int, Picture] | None:
    """Only the box that the pixels fall in, with its corner: most of a frame is never touched."""
    height, width = pixels.shape[:2]
    corners = np.array([[[0, 0], [width, 0], [width, height], [0, height]]], np.float32)
    frame = np.array([[0, 0], [size[0] - 1, 0], [size[0] - 1, size[1] - 1], [0, size[1] - 1]], np.float32)
    area, inside = cv2.intersectConvexConvex(cv2.perspectiveTransform(corners, homography)[0], frame)
    if area <= 0:
        return None
    x, y, w, h = cv2.boundingRect(inside)
    x, y = max(x, 0), max(y, 0)
    box = (min(w, size[0] - x), min(h, size[1] - y))
    return x, y, cv2.warpPerspective(pixels, np.array([[1, 0, -x], [0, 1, -y], [0, 0, 1]]) @ homography, box)
