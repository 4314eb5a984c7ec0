"""One forearm in hindsight: when it lay still, and how far out it was before.

Hands hide each other on a pile, but each forearm lies along its own way in, and stops when its hand does.
"""

from collections.abc import Iterator, Sequence
from math import hypot

import cv2
import numpy as np

from vision.types import Picture
from vision.watching.glance import Mask, Plane, Point, area, grown
from vision.watching.masker import LOGS
from vision.watching.recall import Moment

# Lengths are in card widths.
SCALE = 20  # Pixels of a strip to a card width.
NEAREST, FARTHEST = 0.6, 4.2  # A strip's ends, from the pile's middle.
HALF_WIDTH = 1.2
HEAP = 1.5  # Other players' fingers reach this far past the pile's middle...
SPREAD = 1.1  # ...and to each side.
LOUD = 0.08  # The step in tone at which an edge counts for half of the most.
SEARCH = 1.3  # How far back along its way an arm is looked for...
SWAY = 0.3  # ...and how far to each side.
GOOD_MATCH = 0.5  # Of the correlation between two moments of rest.
ABSENT = 0.55  # The share of its resting place that an arm which is near it covers, at least.
UNMOVED = 0.1  # Unrest.


class Forearm:
    """A strip of each moment along the arm's way, with the pile at its left end."""

    def __init__(
        self, moments: Sequence[Moment], middle: Point, entry: Point, others: Sequence[Point], card: float
    ):
        """`others` are the entries of the other arms on the pile."""
        self._moments, self.times = moments, [moment.t for moment in moments]
        way = _unit(entry - middle)
        axes = np.array([way, [-way[1], way[0]]]).T * card / SCALE
        length = float(np.clip(hypot(*(entry - middle)) / card + 0.2, HEAP + 0.5, FARTHEST))
        self._size = round((length - NEAREST) * SCALE), round(2 * HALF_WIDTH * SCALE)
        self._to_small = np.c_[axes, middle + axes @ [NEAREST * SCALE, -HALF_WIDTH * SCALE]]
        self._to_fine = self._to_small * 2 + [0, 0, 0.5]
        xs, ys = np.meshgrid(*(np.arange(side) for side in self._size))
        spots = (np.dstack([xs, ys, np.ones_like(xs)]) @ self._to_small.T - middle) / card
        own = np.ones(xs.shape, np.uint8)
        for theirs in (_unit(other - middle) for other in others):
            along, aside = spots @ theirs, np.abs(spots @ [-theirs[1], theirs[0]])
            own[(along > -HEAP) & (aside < SPREAD) & ((along < HEAP) | (along > spots @ way - 0.1))] = 0
        self._masks = [
            grown(self._strip(it.body, self._to_small, cv2.BORDER_CONSTANT), 1) & own for it in moments
        ]
        self._edges = [self._edges_in(moment.fine) for moment in moments]
        self.unrest = self._unrest()

    def shifts(self, rest: int) -> Iterator[tuple[int, float | None]]:
        """Back from a moment of rest: how much further out the arm was at each. None where it is lost."""
        mask = self._masks[rest].astype(np.float32)
        pattern = self._edges[rest] * mask[..., None]
        least, shift = 0.0, None
        for index in range(rest - 1, -1, -1):
            if area(self._masks[index] & self._masks[rest]) < ABSENT * area(self._masks[rest]):
                shift = None
            elif not least or self.unrest[index + 1] > UNMOVED:
                shift, match = _match(self._edges[index], pattern, mask)
                least = least or GOOD_MATCH * max(match, 0.3)
                shift = shift if match >= least else None
            yield index, shift

    def was_elsewhere(self, index: int, rest: int) -> bool:
        """Whether the arm's place looked quite unlike it does at rest, and not only in other light."""
        then, now = (
            cv2.LUT(self._strip(self._moments[at].fine, self._to_fine, cv2.BORDER_REPLICATE), LOGS)
            for at in (index, rest)
        )
        changes = (now - then)[self._masks[rest].view(bool)]
        covered = area(self._masks[index] & self._masks[rest]) / max(area(self._masks[rest]), 1)
        return covered < 0.8 or bool(
            (np.abs(changes - np.median(changes)).max(axis=1) > 2 * LOUD).mean() > 0.15
        )

    def _unrest(self) -> list[float]:
        """How much the arm changed from the moment before: 1 is as much as by a shift of two pixels."""
        changes, yardsticks = np.zeros((2, len(self.times)))
        for index in range(1, len(self.times)):
            before, after, mask = self._edges[index - 1], self._edges[index], self._masks[index]
            changes[index] = cv2.norm(before, after, cv2.NORM_L2SQR, mask) / max(area(mask), 1)
            yardsticks[index] = cv2.norm(after[:, 2:], after[:, :-2], cv2.NORM_L2SQR, mask[:, 2:]) / max(
                area(mask), 1
            )
        present = np.array([index and area(mask) > SCALE for index, mask in enumerate(self._masks)], bool)
        noise = np.percentile(changes[present], 10) if present.any() else 0.0
        unrest = np.maximum(changes - noise, 0) / (np.maximum(yardsticks - noise, 0) + noise + 1e-3)
        return [float(each) for each in np.where(present, unrest, np.inf)]

    def _edges_in(self, fine: Picture) -> Plane:
        """Steps in tone along the arm, without the slow ones of a shadow."""
        logs = cv2.GaussianBlur(
            cv2.LUT(self._strip(fine, self._to_fine, cv2.BORDER_REPLICATE), LOGS), (3, 3), 0
        )
        steps = logs - cv2.blur(logs, (9, 1))
        return np.asarray(steps / (np.abs(steps) + np.float32(LOUD)))

    def _strip(self, picture: Picture, transform: Picture, border: int) -> Mask:
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(picture, transform, self._size, flags=flags, borderMode=border)


def _match(edges: Plane, pattern: Plane, mask: Plane) -> tuple[float, float]:
    """How much further out the pattern is found among the edges, and how well it correlates there."""
    sway, search = round(SWAY * SCALE), round(SEARCH * SCALE)
    padded = cv2.copyMakeBorder(edges, sway, sway, 2 * sway, search, cv2.BORDER_CONSTANT)
    own = float(np.vdot(pattern, pattern)) + 1e-3
    energy = cv2.matchTemplate(np.einsum("ijk,ijk->ij", padded, padded), mask, cv2.TM_CCORR)
    scores = cv2.matchTemplate(padded, pattern, cv2.TM_CCORR) / np.sqrt(own * np.maximum(energy, own / 2))
    downs, alongs = np.ogrid[-sway : sway + 1, -2 * sway : search + 1]
    x, y = cv2.minMaxLoc(scores * (1 - 0.1 * np.hypot(downs, alongs) / SCALE))[3]  # Stripes match many times.
    along, aside = _peak(scores[y], x) - 2 * sway, _peak(scores[:, x], y) - sway
    return hypot(along, aside) / SCALE * (1 if along > -abs(aside) else -1), float(scores[y, x])


def _peak(scores: Plane, index: int) -> float:
    if not 0 < index < len(scores) - 1:
        return index
    before, at, after = scores[index - 1 : index + 2].tolist()
    return index + min(max((after - before) / (2 * (2 * at - before - after) + 1e-9), -1.0), 1.0)


def _unit(way: Point) -> Point:
    return way / max(hypot(*way), 1)
