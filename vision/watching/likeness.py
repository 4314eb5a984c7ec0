"""Whether a card still lies exactly where it lay, from a picture of it and its outline."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from vision.geometry import flatten, frame_of, project
from vision.types import Picture, Quad
from vision.watching.glance import Glance, Mask, correlation, filled, grown

SIZE = (44, 60)  # Pixels: a corner's digit is still a few of them.
MARGIN = 1.1  # Times the card's size, so that its outline is in the picture.
LEAST_SHOWING = 0.025  # Of the picture: about a corner that sticks out by a tenth of the card's width.
THERE = 0.55  # The correlation of what shows, above which it is the same thing in the same place.
UNTOUCHED = 0.9
EITHER_WAY_UP = 0.25  # A face that fits within this both ways up does not show which it is.
WORST_SPOT = 0.06  # Of the local light. Another digit differs by more than this, and noise by less.

_FACE = np.s_[7:-7, 7:-7]  # The outline is the same either way up.
_SURROUNDINGS = np.pad(np.zeros((SIZE[1] - 4, SIZE[0] - 4), np.uint8), 2, constant_values=1)


@dataclass(frozen=True, slots=True)
class Comparison:
    showing: float  # The share of the card that could be compared.
    correlation: float
    worst_spot: float

    @property
    def hidden(self) -> bool:
        return self.showing < LEAST_SHOWING

    @property
    def there(self) -> bool:
        return not self.hidden and self.correlation > THERE

    @property
    def gone(self) -> bool:
        return not self.hidden and not self.there

    @property
    def untouched(self) -> bool:
        return not self.hidden and self.correlation > UNTOUCHED and self.worst_spot < WORST_SPOT


class Likeness:
    def __init__(self, glance: Glance, quad: Quad) -> None:
        middle = quad.mean(axis=0)
        self._outline = ((quad - middle) * MARGIN + middle).astype(np.float32)
        self._inwards = cv2.getPerspectiveTransform(self._outline, frame_of(*SIZE))
        self._detail = self._detail_in(glance)

    def compare(self, glance: Glance, covers: Iterable[Quad] = (), hands: Mask | None = None) -> Comparison:
        """Leaves out what other cards, or hands, hide."""
        return self._compare(glance, self._hidden(covers, hands))

    def peeps_out(self, glance: Glance, covers: Iterable[Quad], hands: Mask) -> Comparison:
        """The same for the card alone. What lies around it stays as it was when the card is pushed away."""
        return self._compare(glance, self._hidden(covers, hands) | _SURROUNDINGS)

    def turn(self, glance: Glance, quad: Quad) -> float:
        """The degrees, up to 180, by which the same face lies turned at this quad."""
        views = [Likeness(glance, np.roll(quad, shift, axis=0)) for shift in range(4)]
        turns = [
            (_degrees(self._outline, it._outline), correlation(self._detail[_FACE], it._detail[_FACE]))
            for it in views
        ]
        best = max(fit for _, fit in turns)
        return min(degrees for degrees, fit in turns if fit > best - EITHER_WAY_UP or best < THERE)

    def _hidden(self, covers: Iterable[Quad], hands: Mask | None) -> Mask:
        hidden = grown(filled(SIZE[::-1], *(project(self._inwards, quad) for quad in covers)), 2)
        if hands is not None:
            hidden |= cv2.warpPerspective(grown(hands, 1), self._inwards, SIZE, flags=cv2.INTER_NEAREST)
        return hidden

    def _compare(self, glance: Glance, hidden: Mask) -> Comparison:
        showing = 1 - cv2.countNonZero(hidden) / hidden.size
        if showing < LEAST_SHOWING:
            return Comparison(0.0, 0.0, 0.0)
        weights = cv2.merge([1 - hidden] * 3)
        then, now = self._detail * weights, self._detail_in(glance) * weights
        spots = cv2.blur(cv2.absdiff(now, then), (5, 5))
        return Comparison(showing, correlation(then, now), float(spots.max()))

    def _detail_in(self, glance: Glance) -> Picture:
        """Each pixel against the light around it, so that shadows and exposure count for little."""
        flat = flatten(glance.full, glance.in_frame(self._outline), *SIZE).astype(np.float32) + 30
        return cv2.GaussianBlur(flat, (3, 3), 0) / cv2.blur(flat, (7, 7)) - 1


def _degrees(one: Quad, other: Quad) -> float:
    """From each corner of the one to the same corner of the other, about their middles."""
    before, after = ((quad - quad.mean(axis=0)) @ (1, 1j) for quad in (one, other))
    return abs(float(np.angle(np.vdot(before, after), deg=True)))
