"""How an arm moves: a chain of moves, which gives its pose at any moment."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from math import atan2, cos, exp, hypot, pi, sin
from typing import NamedTuple

from tableref.simulator.camera import Spot

Profile = Callable[[float], float]  # From the share of a move's time to the share of its way.


def smooth(u: float) -> float:
    """Least jerk: the textbook's model of a reach."""
    return u**3 * (10 - 15 * u + 6 * u * u)


def homing(u: float) -> float:
    """A quick throw of the arm, then a long careful approach."""
    return 1 - (1 - u) ** 4 * (1 + 4 * u)


def steady(u: float) -> float:
    """One speed for most of the way."""
    ramp = 0.2
    if u > 0.5:
        return 1 - steady(1 - u)
    return (u * u / (2 * ramp) if u < ramp else u - ramp / 2) / (1 - ramp)


def springy(u: float) -> float:
    """Goes a little too far, and comes back."""
    return 1 - exp(-4.5 * u * u) * cos(1.5 * pi * u * u)


def halting(u: float) -> float:
    """Stops to think on the way."""
    return 0.65 * smooth(min(u / 0.5, 1)) + 0.35 * smooth(max(u - 0.55, 0) / 0.45)


def driving(u: float) -> float:
    """A slap that is still at two thirds of its top speed when the table stops it."""
    return u * u * (2 - u)


def whipping(u: float) -> float:
    """A slap that gains speed to the very end."""
    return u * u


def chopping(u: float) -> float:
    """A slap that gets over the pile first, and then comes straight down."""
    return u * u * (3 - 2 * u)


def coasting(u: float) -> float:
    """A card that slides to a stop."""
    return u * (2 - u)


REACHES: tuple[Profile, ...] = (smooth, homing, steady, springy, halting)
SLAPS: tuple[Profile, ...] = (driving, whipping, chopping)


class Pose(NamedTuple):
    x: float  # Of the fingertips, when they pinch.
    y: float
    z: float
    curl: float  # 0 is a flat hand, 1 a pinch.


@dataclass(frozen=True, slots=True)
class Move:
    start: float
    end: float
    source: Pose
    target: Pose
    profile: Profile = smooth
    lift: float = 0.0  # Centimetres that the hand rises on the way...
    bow: float = 0.0  # ...and strays sideways, for each centimetre that it goes.

    def pose(self, t: float) -> Pose:
        if t >= self.end:
            return self.target
        u = (t - self.start) / (self.end - self.start)
        share = self.profile(u)
        a, b = self.source, self.target
        dx, dy = b.x - a.x, b.y - a.y
        stray = self.bow * sin(pi * share)
        return Pose(
            a.x + dx * share - dy * stray,
            a.y + dy * share + dx * stray,
            a.z + (b.z - a.z) * u * u + self.lift * sin(pi * u),
            a.curl + (b.curl - a.curl) * smooth(u),
        )


@dataclass(eq=False)
class Arm:
    seat: str
    left: bool
    shoulder: tuple[float, float]
    rest: Pose
    idle: bool = False  # It lies at the edge all match, with a fan of cards.
    rests_near: bool = False  # At rest it, its card or its shadow may still be in the picture.
    moves: list[Move] = field(default_factory=list)

    @property
    def free(self) -> float:
        """When its last move ends."""
        return self.moves[-1].end if self.moves else 0.0

    def last_stop(self, t: float) -> float:
        """When the last move that it has begun by now ends."""
        index = bisect_right(self.moves, t, key=lambda move: move.start)
        return self.moves[index - 1].end if index else 0.0

    def away(self, t: float) -> bool:
        return not (self.idle or self.rests_near) and self.at_rest(t)

    def at_rest(self, t: float) -> bool:
        return self._planned(t) is self.rest

    def pose(self, t: float) -> Pose:
        x, y, z, curl = self._planned(t)
        sway = 0.05 * min(z, 5)  # No hand holds still in the air.
        phase = self.shoulder[0]
        return Pose(x + sway * sin(2.3 * t + phase), y + sway * sin(1.7 * t + 2 * phase), z, curl)

    def bearing(self, x: float, y: float) -> float:
        """Which way the forearm points when the hand is here."""
        return atan2(y - self.shoulder[1], x - self.shoulder[0])

    def hand(self, pose: Pose) -> Spot:
        """The fingertips, and which way the hand points. A pinch turns the wrist outwards."""
        bend = (0.2 * pose.curl - 0.06) * (-1 if self.left else 1)
        return Spot(pose.x, pose.y, self.bearing(pose.x, pose.y) + bend)

    def _planned(self, t: float) -> Pose:
        index = bisect_right(self.moves, t, key=lambda move: move.start)
        return self.moves[index - 1].pose(t) if index else self.rest


def apart(a: Pose | Spot, b: Pose | Spot) -> float:
    return hypot(a.x - b.x, a.y - b.y)
