"""The lamp over the table, and what the camera's exposure and sensor make of it."""

from math import exp, pi, sin
from random import Random

import cv2
import numpy as np

from tableref.simulator.camera import Matrix
from tableref.simulator.stage import Stage
from vision.types import Picture

EXPOSURE_LAG = 0.5  # Seconds that auto-exposure takes to answer an arm.
NOISE_SPARE = (
    64  # Pixels by which the one sheet of noise is larger than a frame, so that each gets its own part.
)
NOISE_ZERO = 32
FLICKER_BANDS = 18  # A rolling shutter turns a lamp's flicker into bands.


class Lighting:
    def __init__(self, stage: Stage, seed: int, size: tuple[int, int], rate: float) -> None:
        random = Random(seed)
        warmth = random.uniform(-0.04, 0.08)
        self.tint = (0.98 - warmth, 0.98, 0.98 + warmth / 2)
        self.shadow = random.uniform(0.2, 0.5 if stage.busy else 0.36)  # The share of light that it takes.
        # Seconds. A webcam that gives few frames does so for want of light, and exposes each for longer.
        self.shutter = min(max(30 / rate, 1) / random.uniform(60, 120), 1 / rate)
        lean = 0.9 if stage.busy else 0.55
        dx, dy = random.uniform(-lean, lean), random.uniform(-lean, lean)
        # From a point in the air to its shadow. A hand on the table is still 1.5 cm thick.
        self.fall: Matrix = np.array([[1, 0, dx, 1.5 * dx], [0, 1, dy, 1.5 * dy], [0, 0, 0, 0], [0, 0, 0, 1]])
        self._pool = (random.uniform(-15, 15), random.uniform(-10, 10), random.uniform(0.5e-4, 1.1e-4))
        self._phase = random.uniform(0, 2 * pi)
        self._swing = random.uniform(0.02, 0.07) if stage.busy else random.uniform(0.008, 0.025)
        self._flicker = random.uniform(0.01, 0.035) if stage.busy and random.random() < 0.5 else 0.0
        self._visits = [
            (visit.start, visit.end, 1 - sum(stage.players[visit.arm.seat].look.cloth) / 400)
            for visit in stage.visits
        ]
        shape = (size[1] + NOISE_SPARE, size[0] + NOISE_SPARE, 3)
        # Mostly grey, as a webcam's noise is once it has smoothed the colours.
        noise = np.random.default_rng(seed)
        grain = noise.standard_normal((*shape[:2], 1), np.float32) * random.uniform(1.4, 2.8)
        self._noise = (grain + (NOISE_ZERO - 0.5)).astype(np.uint8) + noise.integers(0, 3, shape, np.uint8)

    def at(self, x: float, y: float) -> float:
        """How bright the table is there, against under the lamp."""
        return 1 / (1 + self._pool[2] * ((x - self._pool[0]) ** 2 + (y - self._pool[1]) ** 2))

    def expose(self, picture: Picture, t: float) -> Picture:
        """A new picture: the frame that the camera hands over."""
        gain = 1 + 0.025 * sin(0.21 * t + self._phase) + 0.012 * sin(0.83 * t + 2 * self._phase)
        for start, end, darkness in self._visits:
            if start < t < end + 8 * EXPOSURE_LAG:
                answered = exp(-max(t - end, 0) / EXPOSURE_LAG) - exp(-(t - start) / EXPOSURE_LAG)
                gain += self._swing * darkness * answered
        height, width = picture.shape[:2]
        y, x = divmod(round(t * 1000) * 2654435761 // 7 % NOISE_SPARE**2, NOISE_SPARE)
        noise = self._noise[y : y + height, x : x + width]
        exposed = np.empty_like(picture)
        bands = FLICKER_BANDS if self._flicker else 1
        for band in range(bands):
            rows = slice(band * height // bands, (band + 1) * height // bands)
            flicker = self._flicker * sin(2 * pi * (100.7 * t + band / bands))
            cv2.addWeighted(picture[rows], gain + flicker, noise[rows], 1, -NOISE_ZERO, exposed[rows])
        return exposed
