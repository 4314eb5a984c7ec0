"""A pinhole camera over the table.

The table is measured in centimetres from its middle: x to the picture's right, y down it, z up to the lens.
"""

from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]

ASPECT = 16 / 9
RIGS = {"above": (0, 8), "shelf": (30, 40), "books": (48, 56)}  # Degrees off vertical.


class Spot(NamedTuple):
    """Where something lies, and which way its length points."""

    x: float
    y: float
    angle: float = 0.0  # Radians from the x axis, clockwise in the picture.

    def moved(self, along: float, across: float = 0.0, turn: float = 0.0) -> "Spot":
        c, s = cos(self.angle), sin(self.angle)
        return Spot(self.x + along * c - across * s, self.y + along * s + across * c, self.angle + turn)

    def seen_from(self, other: "Spot") -> "Spot":
        """The step that `other.moved` must take to get here."""
        c, s = cos(other.angle), sin(other.angle)
        dx, dy = self.x - other.x, self.y - other.y
        return Spot(dx * c + dy * s, dy * c - dx * s, self.angle - other.angle)

    def towards(self, other: "Spot", share: float) -> "Spot":
        return Spot(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Camera:
    view: float  # Centimetres of table across the middle of the picture.
    distance: float  # Centimetres from the lens to the middle of the table.
    tilt: float  # Radians off vertical.
    roll: float
    shift: tuple[float, float] = (0.0, 0.0)  # How far a bump has moved the picture, as fractions of it.

    @classmethod
    def mounted(cls, random: Random, view: float) -> "Camera":
        return cls(
            view=view * random.uniform(0.97, 1.05),
            distance=view * random.uniform(0.9, 1.2),
            tilt=radians(random.uniform(4, 20)) * random.choice((1, 1, -1)),
            roll=radians(random.uniform(-3, 3)),
        )

    @classmethod
    def stood(cls, random: Random, rig: str) -> "Camera":
        """Where people put one, with the players in its view."""
        view = random.uniform(80, 125)
        tilt = radians(random.uniform(*RIGS[rig]))
        return cls(view, view * random.uniform(0.75, 1.0), tilt, radians(random.uniform(-5, 5)))

    @cached_property
    def matrix(self) -> Matrix:
        """From (x, y, z, 1) to fractions of the picture's width and height."""
        c, s = cos(self.roll), sin(self.roll)
        ct, st = cos(self.tilt), sin(self.tilt)
        pose = np.array([[c, -s, 0, 0], [s * ct, c * ct, -st, 0], [-s * st, -c * st, -ct, self.distance]])
        focal = self.distance / self.view
        lens = [[focal, 0, 0.5 + self.shift[0]], [0, focal * ASPECT, 0.5 + self.shift[1]], [0, 0, 1]]
        matrix: Matrix = np.array(lens) @ pose
        return matrix

    def in_pixels(self, size: tuple[int, int]) -> Matrix:
        return np.diag([*size, 1.0]) @ self.matrix

    def project(self, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
        u, v, depth = (self.matrix @ (x, y, z, 1.0)).tolist()
        return u / depth, v / depth

    def on_table(self, u: float, v: float) -> tuple[float, float]:
        """The point of the table that a point of the picture shows."""
        x, y, w = np.linalg.solve(self.matrix[:, (0, 1, 3)], (u, v, 1.0)).tolist()
        return x / w, y / w

    def sees(self, x: float, y: float, z: float = 0.0) -> bool:
        return all(0 <= fraction <= 1 for fraction in self.project(x, y, z))
