"""Arms from frame to frame: whose each is, and where its hand stops."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import dist
from operator import attrgetter

import numpy as np

from vision.watching.glance import Mask, Planes, Point, without
from vision.watching.grasp import Grasp
from vision.watching.limbs import Limb, LimbFinder
from vision.watching.owners import Owners, Signs
from vision.watching.seats import Seats

# Lengths are in card widths.
ENTRY_LEAP = 2.2  # An arm's entry moves less than this between frames; a neighbour's is further off.
LOST_SECONDS = 0.14  # An arm may go unseen for this long, and still be the same arm.
SEAT_KNOWN_SECONDS = 0.3  # After a pose, by when the arm has shown whose it is.
STOP_RADIUS = 0.25  # A hand that stays within this...
STOP_SECONDS = 0.06  # ...for this long has stopped.
TURN_BACK = 0.6  # So has one that goes back by this much, however briefly it stayed.
TRAVEL = 0.5  # A hand that has come or gone this far is not one that rests and fidgets.
SPEED_SECONDS = 0.06  # Over less, a fingertip's flicker is a speed.
MOVING = 2.0  # A second.
OVER_THE_TABLE = 0.5  # From the nearest edge, 0, to the middle, 1.
PATH_SECONDS = 8.0
LADEN = 0.35  # Square card widths. What an empty hand passes over makes less.
A_CARD = 0.6  # Likewise, what is surely one.
LADEN_SECONDS = 0.4

_TIME = attrgetter("t")


@dataclass(frozen=True, slots=True)
class Pose:
    t: float
    seats: Mapping[str, float]  # Whose it may be, as far as was known by then: see `Owners.of`.
    entry: Point
    tip: Point
    length: float
    run: float  # The longest that it may be, among other arms.
    speed: float  # Card widths a second, less than 0 on the way back.
    depth: float  # From its seat's own edge, 0, to the picture's middle, 1.
    inland: float  # The same from the nearest edge.
    merged: bool
    load: float  # The square card widths that it holds, while it moves.


@dataclass(eq=False, slots=True)
class Stop:
    arm: "Arm"
    arrived: float
    left: float  # So far, while it is the arm's `stop`.
    pose: Pose
    closed: bool = False  # All that it did has been reported.
    reviewed: bool = False  # Its place has been searched for cards that came and went.


@dataclass(eq=False, slots=True)
class Arm:
    limb: Limb
    signs: Signs = field(default_factory=Signs)
    grasp: Grasp = field(default_factory=Grasp)
    seat: str | None = None
    path: list[Pose] = field(default_factory=list)
    has_travelled: bool = False
    stop: Stop | None = None
    stay: int = 0  # How many of the latest poses lie at one spot.
    crest: Pose | None = None  # Its longest pose since it last advanced, unless it stopped there.
    free_length: float = 0.0  # When it last touched no other arm.

    def seat_at(self, t: float) -> str | None:
        return next(iter(self.seats_at(t)), None)

    def seats_at(self, t: float) -> Mapping[str, float]:
        known = bisect_left(self.path, t + SEAT_KNOWN_SECONDS, key=_TIME)
        return self.path[min(known, len(self.path) - 1)].seats

    def load(self, start: float, end: float) -> float:
        """How much it carried while it moved, between these times."""
        loads = sorted(pose.load for pose in self.between(start, end) if abs(pose.speed) > MOVING)
        return loads[len(loads) * 2 // 3] if loads else 0.0

    def moved(self, start: float, end: float) -> bool:
        return any(abs(pose.speed) > MOVING for pose in self.between(start, end))

    def between(self, start: float, end: float) -> list[Pose]:
        return self.path[bisect_left(self.path, start, key=_TIME) : bisect_right(self.path, end, key=_TIME)]


class Arms:
    def __init__(self, seats: Seats, shape: tuple[int, ...]) -> None:
        self._seats = seats
        self._finder = LimbFinder(shape)
        self._owners = Owners(seats)
        self._limbs: list[Limb] = []
        self.present: list[Arm] = []
        self.recent: list[Arm] = []  # Of the last PATH_SECONDS, the present ones too.
        self.stops: list[Stop] = []  # Likewise.
        self.body: Mask = np.zeros(shape[:2], np.uint8)
        self.moving = self.body  # What moves, and is no arm.
        self.resting = self.body  # What seems to be a hand, cut off by a cuff of the table's colour.

    def trace(self, arms: Mask, solid: Mask, moving: Mask, card: float) -> None:
        """Finds the limbs anew. A frame with no news needs only `follow`."""
        before = [arm.limb for arm in self.present]
        self._limbs, self.body, self.resting = self._finder.find(arms, moving, before, card)
        self.moving = without(solid & moving, self.body)

    def follow(self, t: float, tones: Planes, card: float) -> None:
        if not self._limbs and not self.recent:
            return
        seen = self._matched(card)
        self._part_opposites(seen, card)
        for arm in seen:
            self._note_pose(arm, t, tones, card)
            self._note_stop(arm, card)
        for arm in self.present:
            if t - arm.path[-1].t > LOST_SECONDS:
                self._lose(arm)
        self.present = [arm for arm in self.present if t - arm.path[-1].t <= LOST_SECONDS]
        self.recent = [arm for arm in self.recent if t - arm.path[-1].t <= PATH_SECONDS]
        self.stops = [stop for stop in self.stops if t - stop.left < PATH_SECONDS]

    def finish(self) -> None:
        for arm in self.present:
            self._lose(arm)
        self.present = []

    def _matched(self, card: float) -> list[Arm]:
        pairs = sorted(
            (gap + dist(arm.limb.tip, limb.tip) / 4, a, n)
            for a, arm in enumerate(self.present)
            for n, limb in enumerate(self._limbs)
            if (gap := dist(arm.limb.entry, limb.entry)) < ENTRY_LEAP * card
            or (dist(arm.limb.tip, limb.tip) < card and gap < 2 * ENTRY_LEAP * card and not limb.merged)
        )
        seen: dict[int, Arm] = {}
        for _, a, n in pairs:
            if n not in seen and self.present[a] not in seen.values():
                seen[n] = self.present[a]
                seen[n].limb = self._limbs[n]
        for n, limb in enumerate(self._limbs):
            if n not in seen:
                seen[n] = Arm(limb)
                self.present.append(seen[n])
                self.recent.append(seen[n])
        return list(seen.values())

    @staticmethod
    def _part_opposites(arms: list[Arm], card: float) -> None:
        """Two arms that meet head on make one bar: each ends a little past where they met."""
        merged = [arm for arm in arms if arm.limb.merged]
        for arm in merged:
            limb = arm.limb
            for other in merged:
                if limb.direction @ other.limb.direction < -0.8:
                    span = dist(limb.entry, other.limb.entry)
                    meeting = (span + arm.free_length - other.free_length) / 2
                    if limb.length > meeting + 2 * card:
                        limb.tip = limb.entry + limb.direction * (meeting + card)

    def _note_pose(self, arm: Arm, t: float, tones: Planes, card: float) -> None:
        limb, length = arm.limb, arm.limb.length
        seats = self._owners.of(arm.signs, limb, t, tones, self.body, card)
        if not limb.merged:
            arm.free_length = length
        arm.seat = next(iter(seats), None)
        if seats and arm.path and arm.path[-1].inland > OVER_THE_TABLE and arm.has_travelled:
            self._seats.learn(limb.entry, t - arm.path[-1].t, card)
        speed = 0.0
        if arm.path:
            before = next((pose for pose in reversed(arm.path) if t - pose.t >= SPEED_SECONDS), arm.path[0])
            speed = dist(limb.tip, before.tip) / card / (t - before.t) * (1 if length > before.length else -1)
            arm.has_travelled |= dist(limb.tip, arm.path[0].tip) > TRAVEL * card
        depth, inland = self._seats.depth(arm.seat, limb.tip), self._seats.depth(None, limb.tip)
        load = arm.grasp.load(limb, tones, self.body, self.moving, card) if abs(speed) > MOVING else 0.0
        arm.path.append(
            Pose(
                t,
                seats,
                limb.entry,
                limb.tip,
                length,
                max(limb.run, length),
                speed,
                depth,
                inland,
                limb.merged,
                load,
            )
        )
        if t - arm.path[0].t > 2 * PATH_SECONDS:
            arm.path = [pose for pose in arm.path if t - pose.t < PATH_SECONDS]

    def _note_stop(self, arm: Arm, card: float) -> None:
        pose = arm.path[-1]
        if arm.stop and dist(pose.tip, arm.stop.pose.tip) < 2 * STOP_RADIUS * card:
            arm.stop.left = pose.t
            return
        arm.stop = None
        arm.stay = min(arm.stay + 1, len(arm.path))
        while dist(arm.path[-arm.stay].tip, pose.tip) > STOP_RADIUS * card:
            arm.stay -= 1
        if pose.t - arm.path[-arm.stay].t >= STOP_SECONDS:
            arm.stop = self._add_stop(arm, arm.path[-arm.stay].t, pose)
            arm.crest, arm.stay = None, 0
        elif len(arm.path) == 1 or pose.length > (arm.crest or arm.path[-2]).length:
            arm.crest = pose
        elif arm.crest and pose.length < arm.crest.length - TURN_BACK * card:
            self._add_stop(arm, arm.crest.t, arm.crest)
            arm.crest = None

    def _add_stop(self, arm: Arm, arrived: float, pose: Pose) -> Stop:
        self.stops.append(Stop(arm, arrived, pose.t, pose))
        return self.stops[-1]

    def _lose(self, arm: Arm) -> None:
        if arm.crest:
            self._add_stop(arm, arm.crest.t, arm.crest)
        arm.stop = None
        if any(pose.inland > OVER_THE_TABLE for pose in arm.path):
            self._owners.learn(arm.signs)
