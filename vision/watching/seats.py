"""Where the players sit, and where their shoulders are."""

from collections.abc import Mapping
from math import dist

import numpy as np

from vision.watching.glance import Point

# Lengths are in card widths.
# An arm swings about a shoulder outside the picture, so where it crosses the edge depends on what it reaches
# for. The more that the crossings stray from the seats, the further out the shoulders are.
FARTHEST_SHOULDER = 7.5
SHOULDER_ASIDE = 0.27  # For each card width that it is beyond the edge.
SHOULDER_PER_STRAY = 20.0
LEAST_STRAY, FIRST_STRAY = 0.25, 0.5
STRAY_SECONDS = 8.0  # Of arms over the table, in which their straying is learnt.
OWN_EDGE = 2.0  # From the picture's edge to the middle of a card.


class Seats:
    def __init__(self, seats: Mapping[str, tuple[float, float]], shape: tuple[int, ...]) -> None:
        self.names = list(seats)
        self._half = np.array([shape[1], shape[0]]) / 2
        # From the picture's middle, in half pictures, so that a wide picture favours no side.
        self._at = np.array(list(seats.values()), float).reshape(-1, 2) * 2 - 1
        self._places = (self._at + 1) * self._half
        # A player sits half square to their edge, and half facing the middle.
        self._behind = _units(_units(self._at * self._half) + np.sign(self._at) * (np.abs(self._at) > 0.9))
        aside = self._behind[:, ::-1] * (SHOULDER_ASIDE, -SHOULDER_ASIDE)
        self._shoulders = np.array([self._behind + aside, self._behind - aside])
        self._stray = FIRST_STRAY

    def misfits(self, entry: Point, tip: Point, card: float) -> Point:
        """How far the line of an arm passes from each seat's right shoulder, and from each left one."""
        direction = (tip - entry) / max(dist(tip, entry), 1e-6)
        back = min(max(self._stray - LEAST_STRAY, 0) * SHOULDER_PER_STRAY, FARTHEST_SHOULDER)
        ways = (entry - self._places) / card - self._shoulders * back
        asides = ways @ (direction[1], -direction[0])
        return np.asarray(np.hypot(asides, np.minimum(ways @ direction, 0)))

    def learn(self, entry: Point, seconds: float, card: float) -> None:
        """An arm has lain over the table for this long, crossing the edge here."""
        stray = float(np.hypot(*(entry - self._places).T).min()) / card
        self._stray += (min(stray, 2) - self._stray) * min(seconds / STRAY_SECONDS, 1)

    def throwers(self, start: Point, end: Point, card: float) -> dict[str, float]:
        """How much worse than the best each seat fits a card that came this way, with no arm in view."""
        misfits = self.misfits(start, end, card).mean(axis=0).tolist()
        return {name: misfit - min(misfits) for misfit, name in sorted(zip(misfits, self.names, strict=True))}

    def beside(self, spot: Point, card: float) -> str | None:
        """The seat at whose own edge a card lies, where a hand hardly shows."""
        if not self.names or self.to_edge(spot) > OWN_EDGE * card:
            return None
        return self.names[int((_units(self._at) @ (spot / self._half - 1)).argmax())]

    def to_edge(self, spot: Point) -> float:
        return float((self._half - np.abs(spot - self._half)).min())

    def distance(self, seat: str | None, tip: Point) -> float:
        """From where a seat's arms come in to a hand."""
        return 0.0 if seat is None else dist(self._places[self.names.index(seat)], tip)

    def depth(self, seat: str | None, tip: Point) -> float:
        """How far a hand has come from its seat, or with none from the nearest edge: 1 at the middle."""
        hand = tip / self._half - 1
        if seat is None:
            return float(1 - np.abs(hand).max())
        at = self._at[self.names.index(seat)]
        return float(1 - hand @ at / max(at @ at, 0.1))


def _units(ways: Point) -> Point:
    return np.asarray(ways / np.maximum(np.linalg.norm(ways, axis=-1, keepdims=True), 1e-6))
