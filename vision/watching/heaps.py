"""Hands that pile on one another: which card they are on, and when each arrived."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from referee.cards import BACK
from vision.watching import attribution
from vision.watching.arms import Arm, Pose
from vision.watching.contacts import Contact, contact, rough_contact
from vision.watching.forearms import Forearm
from vision.watching.glance import Point
from vision.watching.recall import Recall
from vision.watching.tracks import Track
from vision.watching.uppermost import uppermost

# Lengths are in card widths.
DEEP = 0.5  # From its seat, 0, to the picture's middle, 1.
PARTED_SECONDS = 0.15
LONGEST_SECONDS = 4.0
ON_LINE = 1.2  # From the pile's middle to the line of an arm that is on it...
SHORT_OF = 0.5  # ...and to its fingertips.
LONE_PAST = 2.2  # Fingers reach no further past it, unless they are another arm's.
LEAD_SECONDS = 0.45  # A slap takes less.
LIFTING_SECONDS = 0.25  # For a hand to get clear of the pile.
SETTLING_SECONDS = 0.08
AIMING_SECONDS, STAYING_SECONDS = 0.1, 0.35


@dataclass(frozen=True, slots=True)
class Arrival:
    seat: str | None
    t: float
    error: float
    until: float
    on_top: bool = False


@dataclass(eq=False, slots=True)
class Heap:
    """A time for which the arms of two seats or more touched each other."""

    began: float
    ended: float
    on: Track | None = None

    @staticmethod
    def is_among(arms: Sequence[Arm]) -> bool:
        return (
            len(
                {
                    arm.seat
                    for arm in arms
                    if arm.limb.merged and arm.has_travelled and arm.path[-1].depth > DEEP
                }
            )
            > 1
        )

    def is_over(self, t: float) -> bool:
        return t - self.ended > PARTED_SECONDS or t - self.began > LONGEST_SECONDS

    def pile(self, arms: Sequence[Arm], tops: Sequence[Track], card: float) -> Track | None:
        """The card that most arms point at. Two in line fit both piles of a game: the face-up one wins."""
        fits = {}
        for track in tops:
            aiming = self.aiming(arms, track.middle, card)
            if len(aiming) > 1:
                asides = [
                    np.median([attribution.offset(pose, track.middle, card)[1] for pose in poses])
                    for poses in aiming.values()
                ]
                fits[track] = sum(2 * ON_LINE - aside for aside in asides) - 1.5 * (track.name == BACK)
        return max(fits, key=fits.__getitem__, default=None)

    def aiming(self, arms: Sequence[Arm], middle: Point, card: float) -> dict[str | None, list[Pose]]:
        """Each seat's poses in which its hand was on this spot."""
        aiming: dict[str | None, list[Pose]] = {}
        for arm in arms:
            for pose in arm.between(self.began - PARTED_SECONDS, self.ended + PARTED_SECONDS):
                ahead, aside = attribution.offset(pose, middle, card)
                if (
                    aside < ON_LINE
                    and ahead - (pose.run - pose.length) / card < SHORT_OF
                    and (pose.merged or ahead > -LONE_PAST)
                ):
                    aiming.setdefault(arm.seat_at(self.ended - 0.3), []).append(pose)
        return {
            seat: sorted(poses, key=lambda pose: pose.t)
            for seat, poses in aiming.items()
            if np.ptp([pose.t for pose in poses]) >= AIMING_SECONDS
        }


def arrivals(
    aiming: Mapping[str | None, Sequence[Pose]],
    recall: Recall,
    middle: Point,
    card: float,
    newcomers: Container[str | None] = (),
) -> list[Arrival]:
    """When each of these hands came down on the pile, the first first. One that only drew back did not.

    The `newcomers` have only just come into the picture, so they surely did.
    """
    entries = _entries(aiming)
    forearms: dict[str | None, Forearm] = {}
    found: dict[str | None, Contact] = {}

    def timed(seat: str | None, end: float, came: bool) -> Contact | None:
        start = aiming[seat][0].t
        exact = contact(forearms[seat], start, end)
        is_rough = exact is None and came and end - start > STAYING_SECONDS
        return rough_contact(forearms[seat], start, end) if is_rough else exact

    for seat, entry in entries.items():
        start, end = aiming[seat][0].t, aiming[seat][-1].t
        moments = recall.between(start - LEAD_SECONDS, min(end, start + LONGEST_SECONDS) + 0.05)
        others = [other for other in entries.values() if other is not entry]
        forearms[seat] = Forearm(moments, middle, entry, others, card)
        if arrival := timed(seat, end, seat in newcomers):
            found[seat] = arrival
    # As the heap breaks up, a hand that lies in it is jolted, and comes to rest again.
    ends = (aiming[seat][-1].t for seat, it in found.items() if aiming[seat][-1].t - it.t > STAYING_SECONDS)
    breaking = min(ends, default=inf) - LIFTING_SECONDS
    for seat, it in found.items():
        if aiming[seat][0].t + STAYING_SECONDS < breaking < it.t + it.error:
            found[seat] = replace(timed(seat, breaking, came=True) or it, until=it.until)
    return sorted(
        (Arrival(seat, it.t, it.error, it.until) for seat, it in found.items()), key=lambda it: it.t
    )


def with_uppermost(
    found: list[Arrival],
    aiming: Mapping[str | None, Sequence[Pose]],
    recall: Recall,
    middle: Point,
    card: float,
) -> list[Arrival]:
    """Marks the hand that lies on top once all are down, if that can be seen."""
    moments = recall.between(found[-1].t + SETTLING_SECONDS, found[-1].until) if len(found) > 1 else []
    if not moments:
        return found
    entries = _entries({it.seat: aiming[it.seat] for it in found})
    top = uppermost(moments[0], middle, entries, card)
    return [replace(it, on_top=top is not None and it.seat == top) for it in found]


def _entries(aiming: Mapping[str | None, Sequence[Pose]]) -> dict[str | None, Point]:
    return {
        seat: np.median([pose.entry for pose in poses], axis=0) for seat, poses in aiming.items() if poses
    }
