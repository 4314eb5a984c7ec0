"""Whose arm it is: by the shoulder that it points to, and by the skin and sleeve that each seat has shown.

At a full table one player's right shoulder is where the next one's left is: only looks and thumbs can tell.
A surprise is minus the natural logarithm of a chance.
"""

from collections import deque
from dataclasses import dataclass, field
from math import exp, inf
from statistics import median

import cv2
import numpy as np

from vision.watching.glance import Mask, Plane, Planes, Point
from vision.watching.grasp import thumb_side
from vision.watching.limbs import Limb
from vision.watching.seats import Seats

# Lengths are in card widths.
MEMORY_SECONDS = 3.0
AMONG_OTHERS = 0.3  # What the line of an arm counts for, when it touches another.
NEAR_ENOUGH, PER_SURPRISE = 0.6, 0.7  # From a shoulder to the line of an arm.
LEFT_ARM = 0.6  # Its surprise.
PLAIN_THUMB, THUMB_TELLS, THUMBS = 0.06, 2.0, 15  # The bulge of a hand, and the surprise if it is the other.
UNLIKELY = 8.0
LOOK_SECONDS, LOOKS = 0.1, 7
PARTS = ((0.9, 1.9), (3.2, 4.0), (4.2, 5.2), (5.5, 7.5))  # From the fingertips: the hand, and the sleeve.
ALIKE = 0.14  # A difference in tone that is as usual between two players as within one.
MOST_TELLING = 2.0  # Surprise, of the skin or of the sleeve.
UNKNOWN_LOOK = 0.5  # Arms that each seat is taken to have shown, which could look like anything.
REMEMBERED = 80

_ALONG = np.array([np.tile(np.linspace(*part, 5), 3) for part in PARTS], np.float32)
_ASIDE = np.repeat(np.array([-0.2, 0, 0.2], np.float32), 5)


@dataclass(eq=False, slots=True)
class Signs:
    """What one arm has shown of its owner."""

    misfits: Point = field(default_factory=lambda: np.zeros(1))  # To each shoulder, over its latest frames.
    weight: float = 0.0
    t: float = -inf
    looks: deque[Plane] = field(default_factory=lambda: deque(maxlen=LOOKS))  # Each is parts × tones.
    thumbs: deque[float] = field(default_factory=lambda: deque(maxlen=THUMBS))
    looked: float = -inf
    by_look: Point = field(default_factory=lambda: np.zeros(1))  # Each seat's surprise.

    @property
    def by_line(self) -> Point:
        right, left = np.hypot(self.misfits, NEAR_ENOUGH) / PER_SURPRISE
        leftness = median([0.0, *self.thumbs]) / PLAIN_THUMB
        return np.asarray(np.minimum(right, left + LEFT_ARM - THUMB_TELLS * min(max(leftness, -1), 1)))

    @property
    def look(self) -> Plane:
        return _middle(np.array(self.looks), axis=0)


class Owners:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._looks = np.zeros((0, len(PARTS), 3), np.float32)  # Of the latest arms...
        self._by_line = np.zeros((0, len(seats.names)))
        self._chances = self._by_line  # ...and whose each was.

    def of(
        self, signs: Signs, limb: Limb, t: float, tones: Planes, body: Mask, card: float
    ) -> dict[str, float]:
        """The seats that it may be from, the likeliest first, and how much more surprising each is."""
        if not self._seats.names:
            return {}
        weight = min(limb.length / card + 0.01, 4) ** 2  # A stump's direction says little.
        weight *= AMONG_OTHERS if limb.merged else 1
        signs.weight, signs.t = signs.weight * exp((signs.t - t) / MEMORY_SECONDS) + weight, t
        misfits = self._seats.misfits(limb.entry, limb.tip, card)
        signs.misfits = signs.misfits + (misfits - signs.misfits) * weight / signs.weight
        if (thumb := thumb_side(limb, body, card)) is not None:
            signs.thumbs.append(thumb)
        if t - signs.looked > LOOK_SECONDS and not limb.merged and limb.length > (PARTS[0][1] + 0.3) * card:
            signs.looked = t
            signs.looks.append(_look_of(limb, tones, body, card))
            signs.by_look = _by_look(_odds(signs.look[None], self._looks), self._chances)[0]
        surprises = signs.by_line + signs.by_look
        ranked = sorted(zip((surprises - surprises.min()).tolist(), self._seats.names, strict=True))
        return {seat: surprise for surprise, seat in ranked if surprise < UNLIKELY}

    def learn(self, signs: Signs) -> None:
        """An arm has reached over the table, and gone. Each arm's owner is judged anew by all the others."""
        if not signs.looks:
            return
        self._looks = np.concatenate([self._looks, signs.look[None]])[-REMEMBERED:]
        self._by_line = np.vstack([self._by_line, signs.by_line])[-REMEMBERED:]
        odds = _odds(self._looks, self._looks)
        np.fill_diagonal(odds, 1)
        self._chances = _chances(self._by_line)
        for _ in range(3):
            self._chances = _chances(self._by_line + _by_look(odds, self._chances))


def _look_of(limb: Limb, tones: Planes, body: Mask, card: float) -> Plane:
    """Not a number for a part that does not show."""
    across, down = ((limb.entry - limb.tip) * card / limb.length).tolist()
    x, y = limb.tip.tolist()
    xs, ys = x + _ALONG * across + _ASIDE * down, y + _ALONG * down - _ASIDE * across
    on_arm, *planes = (cv2.remap(it, xs, ys, cv2.INTER_NEAREST) for it in (body, *tones))
    shows = on_arm.view(bool) & (on_arm.mean(axis=1, keepdims=True) > 0.5)
    return _middle(np.where(shows, planes, np.nan), axis=2).T


def _middle(values: Plane, axis: int) -> Plane:
    """The median of those that are numbers."""
    middles = np.isfinite(values).sum(axis=axis, keepdims=True) // 2
    return np.asarray(np.take_along_axis(np.sort(values, axis=axis), middles, axis).squeeze(axis))


def _odds(looks: Plane, others: Plane) -> Plane:
    """For each pair, how much likelier their looks are if the arms are one player's."""
    gaps = looks[:, None] - others[None]
    apart = np.sqrt(gaps**2 @ np.array([1, 1, 0.25], np.float32)) + 1e-3
    signs = np.clip(1.5 * np.log(ALIKE / apart), -MOST_TELLING, MOST_TELLING)
    sleeve = np.nansum(signs[..., 1:], axis=-1) / np.maximum(np.isfinite(signs[..., 1:]).sum(axis=-1), 1)
    return np.asarray(np.exp(np.nan_to_num(signs[..., 0]) + sleeve))


def _by_look(odds: Plane, chances: Plane) -> Plane:
    return np.asarray(np.log((chances.sum(axis=0) + UNKNOWN_LOOK) / (odds @ chances + UNKNOWN_LOOK)))


def _chances(surprises: Plane) -> Plane:
    odds = np.exp(surprises.min(axis=1, keepdims=True) - surprises)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
