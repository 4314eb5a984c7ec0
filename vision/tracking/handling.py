"""Whose hand put a card down, or took it. Costs are surprises: minus the natural logarithm of a chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, inf
from statistics import fmean

import numpy as np

from referee.sightings import Rivals
from vision.tracking.hands import HandTrack, HandTracker, Pose
from vision.tracking.plane import Plane
from vision.tracking.seats import Seats
from vision.types import Point

GRIP_CARDS = 0.6  # From the pinch to the middle of a held card.
PALM_CARDS = 0.6  # One may also be so much further back, under the palm.
AT_CARDS = 1.6  # A hand that is nearer to a card has not left it.
MISS = 3.0  # For each card width beyond that.
THROW_SHARE = 0.15  # Of it, for the way that a card flies or slides on.
THROW_SECONDS = 0.5
LATE_PER_S = 12.0  # For a hand that was there before the card could have changed, or after.
AGE_PER_S = 0.8  # A change is seldom noticed long after it was made.
PASSING = 1.5  # It did not stop.
RESTING = 3.0  # It had not left its place.
LOAD = 2.0  # For each of: a hand that puts came empty, and went with a card. The opposite for one that takes.
SECOND_CARD = 3.0  # At one stop.
NOBODY = 11.0  # No hand that was seen did it.
UNLIKELY = 8.0  # A seat that is so much less likely than the best is no rival.
WAY_SECONDS, CLEAR_CARDS = 0.5, 0.6  # What a hand holds is judged for so long, and so far from the card.
LONGEST_SECONDS = 5.0  # Of a change that hands hid.


@dataclass(frozen=True, slots=True)
class Handling:
    t: float  # When the card was let go, or gripped.
    arrived: float = -inf  # When the hand had come there.
    track: HandTrack | None = None
    pose: Pose | None = None
    cost: float = NOBODY
    seat: str | None = None
    rivals: Rivals = ()
    came: float = 0.0  # Card widths for which the hand was seen to carry it.
    brought: bool | None = None


def load(poses: Sequence[Pose]) -> float:
    """The chance that a hand held a card meanwhile. Blur hides one more often than it invents one."""
    chances = sorted(it.hand.holding for it in poses)
    return fmean(chances[len(chances) // 3 :]) if chances else 0.5


def is_laden(poses: Sequence[Pose]) -> bool | None:
    return None if 0.25 < (chance := load(poses)) < 0.6 else chance > 0.5


class Handlings:
    def __init__(self, plane: Plane, seats: Seats, hands: HandTracker) -> None:
        self._plane, self._seats, self._hands = plane, seats, hands
        self.done: list[tuple[Handling, bool]] = []  # The latest, and whether each put a card.

    def note(self, handling: Handling, puts: bool) -> None:
        self.done = [*self.done[-30:], (handling, puts)]

    def of(
        self, middle: Point, start: float, end: float, puts: bool, but: HandTrack | None = None
    ) -> Handling:
        """The card came to this place, or went, between these times."""
        start = max(start, end - LONGEST_SECONDS)
        found = (
            self._fit(track, middle, start, end, puts) for track in self._hands.recent if track is not but
        )
        fits = sorted((it for it in found if it and it[0] < NOBODY), key=lambda it: it[0])
        if not fits:
            return Handling(end)
        cost, track, pose = fits[0]
        surprises = np.min([it.signs.surprises + own for own, it, _ in fits], axis=0) - cost
        ranked = sorted(zip(surprises.tolist(), self._seats.names, strict=True))
        rivals = tuple((seat, it) for it, seat in ranked[1:] if it < UNLIKELY)
        before, _ = self.ways(track, pose)
        near = self._near(track, pose)
        carried = (self._plane.apart(it.hand.tip, middle) for it in before if it.hand.holding > 0.5)
        t = near[-1].t if self._plane.apart(pose.hand.tip, middle) < AT_CARDS else end
        seat = ranked[0][1] if ranked else None
        return Handling(
            t, near[0].t, track, pose, cost, seat, rivals, max(carried, default=0.0), is_laden(before)
        )

    def is_second(self, track: HandTrack, pose: Pose, puts: bool) -> bool:
        """Whether the hand has moved a card at that stop already. It may put one where it has taken one."""
        stay = self._near(track, pose)
        return any(it.pose in stay for it, put in self.done if it.track is track and (put or not puts))

    def went_empty(self, put: Handling) -> bool:
        return bool(put.track and put.pose and is_laden(self.ways(put.track, put.pose)[1]) is False)

    def is_kept(self, middle: Point) -> bool:
        """Whether a hand rests there with cards in it."""
        hands = (it.poses[-1].hand for it in self._hands.present if not it.is_out)
        return any(it.holding > 0.4 and self._plane.apart(it.tip, middle) < 2 * GRIP_CARDS for it in hands)

    def was_reached(self, middle: Point, since: float) -> bool:
        """Whether a hand that had left its place has been near this one."""
        ways = (
            it.between(max(since, it.poses[-1].t - LONGEST_SECONDS / 2), inf) for it in self._hands.recent
        )
        return any(
            it.is_out and it.hand.stopped > 0.5 and self._plane.apart(it.hand.tip, middle) < AT_CARDS
            for way in ways
            for it in way
        )

    def stayed(self, handling: Handling, middle: Point, since: float) -> bool:
        """Whether its hand has been at this place since then, and so cannot have fetched another card."""
        way = handling.track.between(since - 0.01, max(handling.arrived, since)) if handling.track else []
        return (
            bool(way)
            and way[0].t < since + 0.1
            and all(self._plane.apart(it.hand.tip, middle) < AT_CARDS for it in way)
        )

    def ways(self, track: HandTrack, pose: Pose) -> tuple[list[Pose], list[Pose]]:
        """How a hand came to where it was then, and how it went."""
        near, apart = self._near(track, pose), self._plane.apart
        before = track.between(near[0].t - WAY_SECONDS, near[0].t)
        after = track.between(near[-1].t, near[-1].t + WAY_SECONDS)
        coming, going = (
            [it for it in way if apart(it.hand.tip, pose.hand.tip) > CLEAR_CARDS] for way in (before, after)
        )
        return coming, going

    def _near(self, track: HandTrack, pose: Pose) -> list[Pose]:
        """The poses around this one in which the hand stayed about there."""
        earlier, later = track.between(pose.t - LONGEST_SECONDS, pose.t)[::-1], track.between(pose.t, inf)
        ends = []
        for way in (earlier, later):
            gone = (
                n
                for n, it in enumerate(way)
                if self._plane.apart(it.hand.tip, pose.hand.tip) > CLEAR_CARDS / 1.5
            )
            ends.append(way[: next(gone, len(way))])
        return [*ends[0][::-1], *ends[1][1:]] or [pose]

    def _fit(
        self, track: HandTrack, middle: Point, start: float, end: float, puts: bool
    ) -> tuple[float, HandTrack, Pose] | None:
        flat, card = self._plane.flat, self._plane.flat(middle)

        def cost(pose: Pose) -> float:
            tip = flat(pose.hand.tip)
            way = tip - flat(pose.hand.wrist) + 1e-6
            offset = (card - tip) / way * abs(way)
            late = LATE_PER_S * max(start - pose.t, pose.t - end, 0) + RESTING * (not pose.is_out)
            late += AGE_PER_S * max(end - THROW_SECONDS - pose.t, 0)
            under = min(max(offset.real, -PALM_CARDS), 0)
            held = MISS * max(abs(offset - under) - GRIP_CARDS, 0) + PASSING * (1 - pose.hand.stopped)
            if not (puts and offset.real > 0 and pose.t < end):
                return held + late
            thrown = MISS * hypot(offset.real * THROW_SHARE, offset.imag / (1 + offset.real / 3))
            early = (
                LATE_PER_S * max(start - THROW_SECONDS - pose.t, 0)
                + 2 * RESTING * (not pose.is_out) * pose.hand.stopped
                + AGE_PER_S * max(end - 2 * THROW_SECONDS - pose.t, 0)
            )
            return min(held + late, thrown + PASSING + 2 * LOAD * (1 - pose.hand.holding) + early)

        poses = track.between(start - 2 * THROW_SECONDS, end + THROW_SECONDS)
        # A hand that has rested all along has done nothing.
        if all(it.hand.stopped > 0.5 and not it.is_out for it in poses):
            return None
        if not (poses := [it for it in poses if abs(flat(it.hand.tip) - card) < NOBODY / 2]):
            return None
        pose = min(poses, key=cost)
        came, went = map(load, self.ways(track, pose))
        loads = 1 - came + went if puts else came / 2 + 1 - went
        return cost(pose) + LOAD * loads + SECOND_CARD * self.is_second(track, pose, puts), track, pose
