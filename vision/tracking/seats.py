"""Whose hand it is: by where its arm comes from, and by the skin and sleeve that each seat has shown.

A surprise is minus the natural logarithm of a chance.
"""

from cmath import phase
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import exp, inf, sqrt

import cv2
import numpy as np

from vision.perception.evidence import FrameEvidence
from vision.perception.hands import Hand
from vision.tracking.plane import Plane
from vision.types import Mask, Picture, Point

HAND_CARDS = 2.3  # From the wrist to the pinch.
SHOULDER_CARDS = 10.0  # From the middle. In a close view an arm crosses the edge wherever it likes.
ASTRAY_RADIANS = 0.15  # By which an arm's bearing usually misses its seat's.
TAILS = 3.0  # Its surprise grows only as a logarithm: the seats are placed by hand.
MEMORY_SECONDS = 2.0
DOUBTED_WEIGHT = 0.25  # A hand that has shown its arm for only so many frames is half believed.
SHARP_SPREAD = 7.0  # Pixels. A hand that is placed less surely counts for less.
LOOK_SECONDS, LOOKS = 0.1, 9
PARTS = (-0.35, 0.5, 1.0, 1.5)  # Hand lengths from the wrist: the skin, and then the sleeve.
ALIKE = 0.16  # A difference in tone that is as usual between two players as within one.
MOST_TELLING = 2.0  # Surprise, of the skin or of the sleeve.
UNKNOWN_LOOK = 0.5  # Arms that each seat is taken to have shown, which could look like anything.
HABIT = 0.4  # A seat that has often reached is likelier to again, by this power: another may be empty.
REMEMBERED = 80

_PATCH = np.array(
    [complex(along, aside) for along in (-0.15, -0.05, 0.05, 0.15) for aside in (-0.08, 0, 0.08)]
)
# From blue, green and red to brightness, warmth and greenness. A shadow changes the first most.
_OPPONENTS = np.array([[0.12, 0.23, 0.15], [-1, 0, 1], [-0.7, 1.4, -0.7]], np.float32)


@dataclass(eq=False, slots=True)
class Signs:
    """What one hand has shown of its owner. Each array has a surprise for each seat."""

    by_bearing: Picture
    by_look: Picture
    weight: float = 0.0
    looks: deque[Picture] = field(default_factory=lambda: deque(maxlen=LOOKS))  # Each is parts × tones.
    looked: float = -inf

    @property
    def surprises(self) -> Picture:
        both = self.by_bearing * self.weight / (self.weight + DOUBTED_WEIGHT) + self.by_look
        return np.asarray(both - both.min(initial=inf))

    @property
    def look(self) -> Picture:
        return _middle(np.array(self.looks), axis=0)


class Seats:
    def __init__(self, seats: Mapping[str, tuple[float, float]], plane: Plane) -> None:
        self.names, self._plane = list(seats), plane
        self._at = [plane.view.point(it) - plane.middle + 1e-6 for it in seats.values()]
        self._looks = np.zeros((0, len(PARTS), 3))  # Of the latest arms that reached...
        self._by_bearing = self._chances = np.zeros((0, len(seats)))  # ...and whose each was.

    def new_signs(self) -> Signs:
        return Signs(*np.zeros((2, len(self.names))))

    def likeliest(self, signs: Signs) -> str | None:
        return self.names[signs.surprises.argmin()] if self.names else None

    def note(self, signs: Signs, hand: Hand, evidence: FrameEvidence, weight: float) -> None:
        weight *= min(SHARP_SPREAD / hand.spread, 1) ** 2
        signs.weight = signs.weight * exp(-weight * evidence.step / MEMORY_SECONDS) + weight
        signs.by_bearing += (self.bearings(hand.wrist, hand.entry) - signs.by_bearing) * weight / signs.weight
        wish = max(weight, 1 - len(signs.looks) / LOOKS)
        if evidence.t - signs.looked > LOOK_SECONDS / wish and hand.covered < 0.3:
            signs.looked = evidence.t
            signs.looks.append(
                _look_of(
                    hand.wrist, hand.wrist - hand.tip, hand.entry, evidence.thumbnail.small, evidence.body
                )
            )
            signs.by_look = _by_look(_odds(signs.look[None], self._looks), self._chances)[0]

    def bearings(self, start: Point, way: Point) -> Picture:
        """Each seat's surprise, for what comes along this line."""
        return TAILS * np.log1p(np.square(self._angles(start, way) / ASTRAY_RADIANS) / 2 / TAILS)

    def _angles(self, start: Point, way: Point) -> Picture:
        """About the picture's middle, from each seat to where the line is as far out."""
        start, way, angles = start - self._plane.middle, way / (abs(way) + 1e-6), []
        along, least = (start * way.conjugate()).real, SHOULDER_CARDS * self._plane.width(self._plane.middle)
        for seat in self._at:
            radius = max(abs(seat), least)
            root = start + way * max(sqrt(max(along**2 - abs(start) ** 2 + radius**2, 0)) - along, 0)
            angles.append(phase(root / seat))
        return np.array(angles)

    def learn(self, signs: Signs) -> None:
        """A hand has reached, and gone back. Each one's owner is judged anew by all the others."""
        if not (signs.looks and self.names):
            return
        self._looks = np.concatenate([self._looks, signs.look[None]])[-REMEMBERED:]
        self._by_bearing = np.vstack([self._by_bearing, signs.by_bearing])[-REMEMBERED:]
        odds = _odds(self._looks, self._looks)
        np.fill_diagonal(odds, 1)
        self._chances = _chances(self._by_bearing)
        for _ in range(3):
            self._chances = _chances(self._by_bearing + _by_look(odds, self._chances))


def tones(colours: Picture) -> Picture:
    """Logarithms, in which a change of exposure or white balance is one number added to each."""
    return np.asarray(np.log(colours + np.float32(10)) @ _OPPONENTS.T)


def _look_of(wrist: Point, back: Point, way: Point, small: Picture, body: Mask) -> Picture:
    """`back` is from the fingers to the wrist. Not a number for a part that does not show."""
    arm = back + way * abs(back) * 2
    ways = np.array([back if it < 0 else arm / (abs(arm) + 1e-6) * abs(back) for it in PARTS])
    spots = wrist + (np.array(PARTS)[:, None] + _PATCH) * ways[:, None]
    xs, ys = spots.real.astype(np.float32), spots.imag.astype(np.float32)
    on_arm, colours = (cv2.remap(it, xs, ys, cv2.INTER_NEAREST) for it in (body, small))
    count = on_arm.sum(axis=1, keepdims=True)
    means = (colours * on_arm[..., None]).sum(axis=1) / np.maximum(count, 1)
    return np.where(count > len(_PATCH) / 2, tones(means), np.nan)


def _middle(values: Picture, axis: int) -> Picture:
    """The median of those that are numbers."""
    middles = np.isfinite(values).sum(axis=axis, keepdims=True) // 2
    return np.asarray(np.take_along_axis(np.sort(values, axis=axis), middles, axis).squeeze(axis))


def _odds(looks: Picture, others: Picture) -> Picture:
    """For each pair, how much likelier their looks are if the arms are one player's."""
    apart = np.sqrt(np.square(looks[:, None] - others[None]).sum(axis=-1)) + 1e-3
    signs = np.clip(1.5 * np.log(ALIKE / apart), -MOST_TELLING, MOST_TELLING)
    sleeve = np.nansum(signs[..., 1:], axis=-1) / np.maximum(np.isfinite(signs[..., 1:]).sum(axis=-1), 1)
    return np.asarray(np.exp(np.nan_to_num(signs[..., 0]) + sleeve))


def _by_look(odds: Picture, chances: Picture) -> Picture:
    shown = chances.sum(axis=0) + UNKNOWN_LOOK
    return np.asarray((1 - HABIT) * np.log(shown) - np.log(odds @ chances + UNKNOWN_LOOK))


def _chances(surprises: Picture) -> Picture:
    odds = np.exp(surprises.min(axis=1, keepdims=True) - surprises)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
