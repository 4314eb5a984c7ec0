"""The way by which a card came to its place, or left it, followed through the recalled frames."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import dist

import cv2
import numpy as np

from vision.types import Picture, Quad
from vision.watching.glance import Point, filled, halved, share
from vision.watching.recall import Moment, Recall

# Lengths are in card widths.
TRAIL_SECONDS = 0.45
PATCH = 1.1
JERK = 20.0  # A second: how far a card may be from where its speed would take it.
STRAYING = 0.15  # What straying that far costs, in correlation.
TINT = 0.01  # Likewise each level by which its colour differs from the card's at rest.
LOST, COVERED = 0.25, 0.6  # Correlation, of a card at speed, which is blurred, and of one at rest.
FAR_ENOUGH = 3.5
STILL, SLOWING = 2.5, 6.0  # A second.
RESTED_SECONDS = 0.09
WENT_ON, AFAR = 0.45, 0.7  # A trail this long is more than a nudge, and this long is from another place.
HIDDEN = 0.6  # The share of a card's place that hands hide...
UNCOVERING_SECONDS = 0.3  # ...this long before it shows, if it was only uncovered.


@dataclass(frozen=True, slots=True)
class Trail:
    """From the card's place outwards: back in time for one that came."""

    times: tuple[float, ...]
    places: tuple[Point, ...]

    @property
    def end(self) -> Point:
        return self.places[-1]

    @property
    def length(self) -> float:
        return dist(self.places[0], self.end)

    def until(self, is_lost: Callable[[float, Point], bool]) -> "Trail":
        points = enumerate(zip(self.times, self.places, strict=True))
        end = next((index for index, point in points if index and is_lost(*point)), len(self.times))
        return Trail(self.times[:end], self.places[:end])

    def at(self, t: float) -> Point:
        return self.places[int(np.abs(np.subtract(self.times, t)).argmin())]

    def last_rest(self, card: float) -> int | None:
        """The latest place at which the card was still, or had all but stopped when it was lost."""
        speeds = self._speeds(card)
        if not speeds or (speeds[-1] < SLOWING and speeds[-1] <= max(speeds[-3:]) * 0.7):
            return len(speeds)
        return max((index for index, speed in enumerate(speeds, 1) if speed < STILL), default=None)

    def before_jolt(self, card: float) -> "Trail":
        """Up to where a card that had lain still seems to leap. More often, another has come over it."""
        still = 0.0
        for index, speed in enumerate(self._speeds(card)):
            if speed > SLOWING and still > RESTED_SECONDS:
                return Trail(self.times[: index + 1], self.places[: index + 1])
            still = still + abs(self.times[index + 1] - self.times[index]) if speed < STILL else 0
        return self

    def _speeds(self, card: float) -> list[float]:
        steps = zip(pairwise(self.times), pairwise(self.places), strict=True)
        return [dist(*places) / abs(end - start) / card for (start, end), places in steps]


class Trails:
    def __init__(self, recall: Recall) -> None:
        self._recall = recall

    def of(self, middle: Point, t: float, seconds: float, card: float) -> Trail:
        """Of the card that lay there at that time: for so long after it, or with less than 0 before."""
        return trail(self._recall.onwards(t, seconds) or [self._recall.moments[0]], middle, card)

    def to(self, quad: Quad, appeared: float, card: float) -> Trail:
        """A card that was uncovered has none: it would be that of the hand that lay on it."""
        middle, before = quad.mean(axis=0), self._recall.onwards(appeared, -UNCOVERING_SECONDS)
        if all(share(it.body, filled(it.body.shape, quad)) > HIDDEN for it in before[len(before) // 2 :]):
            return self.of(middle, appeared, 0, card)
        way = self.of(middle, appeared, -TRAIL_SECONDS, card)
        if len(way.times) < 3 < len(before):  # It may have jumped as it was let go.
            return self.of(middle, before[1].t, -TRAIL_SECONDS, card)
        return way

    def away(self, middle: Point, t: float, seconds: float, card: float) -> Trail:
        """Followed forwards, a trail may slip onto a twin that covers the card. Backwards, that one goes."""
        way = self.of(middle, t, seconds, card)
        back = self.of(way.end, way.times[-1], t - way.times[-1], card)
        gaps = {when: dist(back.at(when), way.at(when)) / card for when in back.times}
        if max(gaps.values()) < AFAR:
            return way
        parted = max(when for when, gap in gaps.items() if gap > WENT_ON)
        return way.until(lambda when, _: when > parted)


def trail(moments: Iterable[Moment], middle: Point, card: float) -> Trail:
    """The card lies at `middle` in the first of the moments. Each frame's patch is sought in the next."""
    side = round(PATCH * card) | 1
    first, *others = moments
    times, places, speed = [first.t], [middle], np.zeros(2)
    patch = _cut(halved(first.fine), middle, side)
    colour = patch.mean(axis=(0, 1))
    for moment in others:
        step, small = abs(moment.t - times[-1]), halved(moment.fine)
        expected, spare = places[-1] + speed * step, max(round(JERK * step * card), 2)
        near = _cut(small, expected, side + 2 * spare)
        scores = cv2.matchTemplate(near, patch, cv2.TM_CCOEFF_NORMED)
        colours = cv2.blur(near, (side, side))[side // 2 : -(side // 2), side // 2 : -(side // 2)]
        downs, acrosses = np.ogrid[-spare : spare + 1, -spare : spare + 1]
        scores -= TINT * np.abs(colours - colour).max(axis=2) + STRAYING * np.hypot(downs, acrosses) / spare
        _, best, _, found = cv2.minMaxLoc(scores)
        place = expected + found - spare
        slow = max(1 - dist(place, places[-1]) / step / card / SLOWING, 0)
        if best < LOST + slow * (COVERED - LOST) or min(*place, *(small.shape[1::-1] - place)) < 0:
            break
        speed, patch = (place - places[-1]) / step, _cut(small, place, side)
        times.append(moment.t)
        places.append(place)
        if dist(place, middle) > FAR_ENOUGH * card:
            break
    return Trail(tuple(times), tuple(places))


def _cut(small: Picture, middle: Point, side: int) -> Picture:
    return cv2.getRectSubPix(small, (side, side), middle.tolist(), patchType=cv2.CV_32F)
