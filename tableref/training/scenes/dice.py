"""Seeded chance, in the terms that drawing needs."""

import colorsys
import math
import random

import cv2
import numpy as np

from vision.types import Picture

Colour = tuple[float, float, float]  # Blue, green, red, 0 to 255.


class Dice(random.Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def scale(self, low: float, high: float) -> float:
        """As likely to double as to halve."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(
        self, saturation: tuple[float, float] = (0, 1), value: tuple[float, float] = (0.1, 1)
    ) -> Colour:
        return hue_colour(self.random(), self.uniform(*saturation), self.uniform(*value))

    def paper(self) -> Colour:
        white = self.uniform(228, 255)
        return (white - self.uniform(0, 22) * self.chance(0.5), white - self.uniform(0, 5), white)

    def ink(self) -> Colour:
        return self.colour((0, 0.4), (0.02, 0.18))

    def palette(self, count: int) -> list[Colour]:
        """Colours that a printer would use to tell cards apart."""
        start = self.random()
        return [
            hue_colour(
                start + (i + self.uniform(0, 0.4)) / count, self.uniform(0.55, 1), self.uniform(0.3, 1)
            )
            for i in range(count)
        ]

    def numbers(self) -> np.random.Generator:
        return np.random.default_rng(self.getrandbits(32))

    def cloud(self, width: int, height: int, cells: tuple[int, int], channels: int = 1) -> Picture:
        """Smooth noise, about -1 to 1, with so many bumps across and down."""
        coarse = self.numbers().random((cells[1], cells[0], channels), np.float32) * 2 - 1
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def hue_colour(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, saturation, value)
    return (blue * 255, green * 255, red * 255)
