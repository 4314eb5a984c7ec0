"""Hands from frame to frame: one distance joins each to its track."""

from bisect import bisect_left, bisect_right
from collections import deque
from dataclasses import dataclass, field
from math import hypot
from operator import attrgetter
from statistics import median

from vision.perception.evidence import FrameEvidence
from vision.perception.hands import Hand
from vision.tracking.plane import Plane
from vision.tracking.seats import HAND_CARDS, Seats, Signs
from vision.types import Point

SURE_CELLS = 2.5  # Fewer votes may carry a track on, but do not start one.
FARTHEST_HANDS = 0.8  # Of the distance between a hand and its track, in hand lengths.
SPEED_HANDS_PER_S = 15.0  # Of a slap.
SHORTEST_PIXELS = 18  # A hand that points at the camera is no surer for looking short.
LOST_SECONDS = 0.2
BURIED_SECONDS = 2.0  # For a hand that lies under others.
KEPT_SECONDS = 8.0
LONG_ARM = 0.5  # Of the picture.
RESTING_STEP = 8  # A hand at rest shows nothing new of its owner, and is studied in one frame of so many.

_TIME = attrgetter("t")


@dataclass(frozen=True, slots=True)
class Pose:
    t: float
    hand: Hand
    velocity: Point  # Pixels a second.
    is_out: bool

    @property
    def palm(self) -> Point:
        return self.hand.tip + (self.hand.wrist - self.hand.tip) * 0.35


@dataclass(eq=False, slots=True)
class HandTrack:
    signs: Signs
    poses: list[Pose] = field(default_factory=list)
    is_out: bool = False  # It has left its place, and reaches over the table.
    is_lost: bool = False

    def between(self, start: float, end: float) -> list[Pose]:
        return self.poses[
            bisect_left(self.poses, start, key=_TIME) : bisect_right(self.poses, end, key=_TIME)
        ]


class HandTracker:
    def __init__(self, plane: Plane, seats: Seats) -> None:
        self._plane, self._seats = plane, seats
        self._lengths: deque[float] = deque(maxlen=31)
        self.recent: list[HandTrack] = []
        self.present: list[HandTrack] = []

    def follow(self, evidence: FrameEvidence) -> None:
        t, hands, free = evidence.t, list(evidence.hands), list(self.present)
        pairs = [(_distance(track.poses[-1], it, t), track, it) for track in free for it in hands]
        for distance, track, hand in sorted(pairs, key=lambda it: it[0]):
            if distance < FARTHEST_HANDS and track in free and hand in hands:
                free.remove(track)
                hands.remove(hand)
                self._extend(track, hand, evidence)
        for track in free:
            last = track.poses[-1]
            x, y = round(last.palm.real), round(last.palm.imag)
            is_buried = (
                track.is_out and evidence.body[max(y, 0) : max(y + 1, 0), max(x, 0) : max(x + 1, 0)].any()
            )
            track.is_lost = t - last.t > (BURIED_SECONDS if is_buried else LOST_SECONDS)
        for hand in (it for it in hands if it.cells >= SURE_CELLS):
            self.recent.append(HandTrack(self._seats.new_signs()))
            self._extend(self.recent[-1], hand, evidence)
        self.recent = [it for it in self.recent if t - it.poses[-1].t < KEPT_SECONDS]
        self.present = [it for it in self.recent if not it.is_lost]

    def _extend(self, track: HandTrack, hand: Hand, evidence: FrameEvidence) -> None:
        last = track.poses[-1] if track.poses else None
        moved = (
            (hand.wrist + hand.tip - last.hand.wrist - last.hand.tip) / 2 / (evidence.t - last.t + 1e-6)
            if last
            else 0
        )
        track.poses.append(Pose(evidence.t, hand, moved * min(2 - 2 * hand.stopped, 1), track.is_out))
        if evidence.t - track.poses[0].t > 2 * KEPT_SECONDS:
            track.poses = track.between(evidence.t - KEPT_SECONDS, evidence.t)
        # A seat is where an arm comes in when it reaches, and a hand at the edge shows little of its arm.
        if track.is_out or hand.stopped < 0.5 or len(track.poses) % RESTING_STEP == 1:
            showing = min(max(self._plane.way_out(hand.tip, hand.entry)[1] / LONG_ARM, 0.15), 1)
            self._seats.note(track.signs, hand, evidence, showing**2 * (1 if track.is_out else 0.3))
        if not self._plane.is_measured and hand.cells > 2 * SURE_CELLS and self._plane.inland(hand.wrist) > 0:
            self._lengths.append(abs(hand.tip - hand.wrist) + 1)
            self._plane.guess(median(self._lengths) / HAND_CARDS)


def _distance(last: Pose, hand: Hand, t: float) -> float:
    """In hand lengths, from where the track was heading. A hand that moves does so mostly along its arm."""
    seconds, back = min(t - last.t, LOST_SECONDS / 2), last.hand.wrist - last.hand.tip + 1e-6
    shift = (hand.wrist + hand.tip - last.hand.wrist - last.hand.tip) / 2 - last.velocity * seconds / 2
    off = shift / back * abs(back) / max(abs(back), abs(hand.wrist - hand.tip), SHORTEST_PIXELS)
    play = SPEED_HANDS_PER_S * seconds * (1 - min(hand.stopped, last.hand.stopped))
    return (
        hypot(off.real / (1 + play), off.imag / (1 + play / 3))
        + abs(hand.entry - last.hand.entry) / 2
        + seconds
    )
