"""The arms in one frame's mask: where each comes in, which way it points, and where it ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, hypot

import cv2
import numpy as np

from vision.watching.glance import Mask, Point, middle_of, opened, pieces, share, square

# Lengths and areas are in card widths, unless named otherwise.
RIM_PIXELS = 3  # The picture's rim shows knees, chairs and the table's edge, which would join all arms.
LEAST_AREA = 0.35
LEAST_WRIST = 0.3
WIDEST_ENTRY = 3.0  # A longer stretch of the rim is an arm lying along it.
SLEEVE_GAP = 0.45  # A cuff or a watch of the table's colour hides no more of an arm than this.
HAND_AREA = 1.9  # More than one card, and less than any hand.
HAND_LEAP = 2.5  # A hand's patch is never further than this from where its tip just was.
EDGE_SHARE = 0.15  # Of the picture. A moving patch this near the edge has an unseen sleeve behind it.
IN_LINE = 0.93  # The cosine within which a loose hand carries on a sleeve's line.
MOVING_SHARE = 0.2
FOREARM = 4.5  # The stretch of an arm that shows which way it points.

_TURNS = np.radians(np.arange(-78, 79, 3))


@dataclass(slots=True)
class Limb:
    entry: Point
    direction: Point
    tip: Point
    merged: bool  # It touches another arm, so its tip is only a best guess...
    run: float = 0.0  # ...and no further from its entry than this.

    @property
    def length(self) -> float:
        return dist(self.tip, self.entry)


class LimbFinder:
    def __init__(self, shape: tuple[int, ...]) -> None:
        rows, columns = shape[:2]
        self._size = np.array([columns, rows])
        self._inside = np.zeros((rows, columns), np.uint8)
        self._inside[RIM_PIXELS:-RIM_PIXELS, RIM_PIXELS:-RIM_PIXELS] = 1
        (ring,), _ = cv2.findContours(self._inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        self._ring = ring.reshape(-1, 2).astype(int)
        self._on_ring = self._ring[:, 1] * columns + self._ring[:, 0]
        self._steps = np.arange(0, max(rows, columns), 1.5, dtype=np.float32)

    def find(
        self, solid: Mask, moving: Mask, before: Sequence[Limb], card: float
    ) -> tuple[list[Limb], Mask, Mask]:
        """The limbs, all that belongs to one, and what else may. `before` are those of the last frames."""
        limbs: list[Limb] = []
        body, resting = np.zeros((2, *solid.shape), solid.dtype)
        loose = []
        for piece in pieces(self._inland(solid, card), LEAST_AREA * card**2):
            if entries := self._entries(piece, card):
                limbs += self._limbs_of(piece, entries, card)
                body |= piece
            else:
                loose.append(piece)
        for piece in loose:
            # At rest it may as well be cards, which only a look can tell.
            in_motion = share(moving, piece) > MOVING_SHARE
            if self._adopt(piece, in_motion, limbs, before, card):
                (body if in_motion else resting)[piece > 0] = 1
        return limbs, body, resting

    def _inland(self, solid: Mask, card: float) -> Mask:
        """The mask without the rim, nor the thin strips along it."""
        inside = solid & self._inside
        kept = opened(inside, LEAST_WRIST * card / 1.5)
        coast = RIM_PIXELS + round(card / 2)
        kept[coast:-coast, coast:-coast] = inside[coast:-coast, coast:-coast]
        return kept

    def _entries(self, piece: Mask, card: float) -> list[Point]:
        """The middle of each stretch of the picture's rim that the piece crosses."""
        crossed = np.flatnonzero(piece.ravel()[self._on_ring])
        if not len(crossed):
            return []
        stretches = np.split(crossed, np.flatnonzero(np.diff(crossed) > SLEEVE_GAP * card) + 1)
        if len(stretches) > 1 and crossed[0] + len(self._ring) - crossed[-1] <= SLEEVE_GAP * card:
            stretches = [np.concatenate([stretches[-1], stretches[0]]), *stretches[1:-1]]
        wide = [each for each in stretches if len(each) >= LEAST_WRIST * card] or [max(stretches, key=len)]
        return [
            self._ring[stretch[len(stretch) // 2]].astype(float)
            if len(stretch) < WIDEST_ENTRY * card or len(wide) > 1
            else self._slanting_entry(piece, self._ring[stretch])
            for stretch in wide
        ]

    def _slanting_entry(self, piece: Mask, stretch: Point) -> Point:
        """Where an arm that runs along the rim comes from: back along its longest axis."""
        points = cv2.findNonZero(piece).reshape(-1, 2).astype(np.float32)
        inland = np.minimum(points, self._size - points).min(axis=1)
        (middle,), (axis, _) = cv2.PCACompute(points, np.empty(0))
        if (points - middle) @ axis @ inland < 0:
            axis = -axis
        ahead, aside = (stretch - middle) @ axis, (stretch - middle) @ [-axis[1], axis[0]]
        return np.asarray(stretch[np.argmin(np.abs(aside) + ahead / 3)], float)

    def _limbs_of(self, piece: Mask, entries: list[Point], card: float) -> list[Limb]:
        if len(entries) == 1:
            return [_lone_limb(piece, entries[0], card)]
        thickness = np.minimum(cv2.distanceTransform(piece, cv2.DIST_L2, 3), np.float32(0.7 * card))
        limbs = [self._along(thickness, entry, card) for entry in entries]
        longest = max(limb.length for limb in limbs)
        # An elbow, a shadow or a card that grazes the rim is no second arm.
        limbs = [limb for limb in limbs if limb.length >= min(1.5 * card, longest)]
        return limbs if len(limbs) > 1 else [_lone_limb(piece, limbs[0].entry, card)]

    def _along(self, thickness: Mask, entry: Point, card: float) -> Limb:
        """Follows the straight line from an entry that stays deepest inside the piece."""
        inward = self._size / 2 - entry
        angles = (np.arctan2(inward[1], inward[0]) + _TURNS).astype(np.float32)
        xs = np.float32(entry[0]) + np.cos(angles)[:, None] * self._steps
        ys = np.float32(entry[1]) + np.sin(angles)[:, None] * self._steps
        rays = cv2.remap(thickness, xs, ys, cv2.INTER_NEAREST)
        gap = np.ones((1, max(round(SLEEVE_GAP * card / 1.5), 2)), np.uint8)
        outside = cv2.dilate(rays, gap, anchor=(0, 0)) == 0
        outside[:, -1] = True
        ends = outside.argmax(axis=1)
        # Past the middle a line may be running through somebody else's arm, and must not be drawn to it.
        counted = np.minimum(ends, int(np.hypot(*inward) / 1.5))
        scores = np.cumsum(rays, axis=1)[np.arange(len(rays)), counted]
        weights = np.maximum(scores - 0.85 * scores.max(), 0) + (scores == scores.max())
        best = float(weights @ np.arange(len(rays)) / weights.sum())
        if not weights[round(best)]:
            best = float(scores.argmax())
        angle = np.interp(best, np.arange(len(rays)), angles)
        direction = np.array([np.cos(angle), np.sin(angle)])
        run = float(self._steps[ends[round(best)]])
        return Limb(entry, direction, entry + direction * run, merged=True, run=run)

    def _adopt(
        self, piece: Mask, moving: bool, limbs: list[Limb], before: Sequence[Limb], card: float
    ) -> bool:
        """Takes a loose piece for a hand whose sleeve does not show, if it is one."""
        area = cv2.countNonZero(piece) / card**2
        if not moving and area < HAND_AREA:
            return False
        points = cv2.findNonZero(piece).reshape(-1, 2)
        leap = (HAND_LEAP if moving else 0.5) * card
        if stump := _nearest(limbs, points, HAND_LEAP * card):
            tip = _farthest(piece, stump.entry, card)
            way = (tip - stump.entry) / max(float(np.hypot(*(tip - stump.entry))), 1)
            if way @ stump.direction > IN_LINE and _nearest(before, points, leap):
                if not stump.merged and np.hypot(*(tip - stump.entry)) > stump.length:
                    stump.tip = tip
                return True
        was = _nearest(before, points, leap)
        if was and not any(np.hypot(*(limb.entry - was.entry)) < card < limb.length / 2 for limb in limbs):
            entry = was.entry
        else:
            gaps = np.hstack([points, self._size - 1 - points]) / np.tile(self._size, 2)
            nearest, side = divmod(int(gaps.argmin()), 4)
            if not moving or gaps[nearest, side] > EDGE_SHARE:
                return False
            entry = points[nearest].astype(float)
            entry[side % 2] = RIM_PIXELS if side < 2 else self._size[side % 2] - 1 - RIM_PIXELS
        tip = _farthest(piece, entry, card)
        limbs.append(Limb(entry, (tip - entry) / max(float(np.hypot(*(tip - entry))), 1), tip, merged=False))
        return True


def _lone_limb(piece: Mask, entry: Point, card: float) -> Limb:
    tip = _farthest(piece, entry, card)
    near = cv2.circle(np.zeros_like(piece), entry.astype(int).tolist(), round(FOREARM * card), 1, cv2.FILLED)
    core = cv2.bitwise_and(cv2.erode(piece, square(card / 4)), near)
    way = (middle_of(core) if cv2.countNonZero(core) > card else tip) - entry
    return Limb(entry, way / max(hypot(*way), 1), tip, merged=False)


def _nearest(limbs: Sequence[Limb], points: Point, within: float) -> Limb | None:
    """The limb whose tip is nearest to any of the points."""
    distances = [np.hypot(*(points - limb.tip).T).min() for limb in limbs]
    return limbs[int(np.argmin(distances))] if limbs and min(distances) < within else None


def _farthest(piece: Mask, entry: Point, card: float) -> Point:
    """The middle of the piece's far end: steadier than its one farthest pixel."""
    outlines, _ = cv2.findContours(piece, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    points = np.concatenate(outlines).reshape(-1, 2) - entry.astype(np.float32)
    distances = np.hypot(points[:, 0], points[:, 1])
    reach = distances.max()
    way = points[distances > reach - 0.7 * card].mean(axis=0)
    return np.asarray(entry + way * reach / max(float(np.hypot(*way)), 1))
