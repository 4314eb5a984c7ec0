"""Whose arm it is, from where it comes into the picture and which way it points."""

from collections.abc import Mapping
from math import dist

import numpy as np

from vision.watching.glance import Point

# An arm swings about a shoulder outside the picture, so where it crosses the edge depends on what it
# reaches for. A point this far back along it, in card widths, depends on that much less.
TOWARDS_SHOULDER = 2.0
OWN_EDGE = 2.0  # Card widths from the picture's edge to the middle of a card.


class Seats:
    def __init__(self, seats: Mapping[str, tuple[float, float]], shape: tuple[int, ...]) -> None:
        self.names = list(seats)
        self._half = np.array([shape[1], shape[0]]) / 2
        # From the picture's middle, in half pictures, so that a wide picture favours no side.
        self._at = np.array(list(seats.values()), float).reshape(-1, 2) * 2 - 1
        self._bearings = np.arctan2(self._at[:, 1], self._at[:, 0])

    def misfits(self, entry: Point, direction: Point, card: float) -> Point:
        """For each seat, the angle in radians between it and an arm, as seen from the picture's middle."""
        x, y = (entry - direction * TOWARDS_SHOULDER * card) / self._half - 1
        return np.asarray(abs((np.arctan2(y, x) - self._bearings + np.pi) % (2 * np.pi) - np.pi))

    def beside(self, spot: Point, card: float) -> str | None:
        """The seat at whose own edge a card lies, where a hand hardly shows."""
        if not self.names or (self._half - np.abs(spot - self._half)).min() > OWN_EDGE * card:
            return None
        return self.names[int(self.misfits(spot, np.zeros(2), card).argmin())]

    def distance(self, seat: str | None, tip: Point) -> float:
        """From where a seat's arms come in to a hand."""
        return 0.0 if seat is None else dist((self._at[self.names.index(seat)] + 1) * self._half, tip)

    def depth(self, seat: str | None, tip: Point) -> float:
        """How far a hand has come from its seat, or with none from the nearest edge: 1 at the middle."""
        hand = tip / self._half - 1
        if seat is None:
            return float(1 - np.abs(hand).max())
        at = self._at[self.names.index(seat)]
        return float(1 - hand @ at / max(at @ at, 0.1))
