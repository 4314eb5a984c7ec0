"""The hands in one heap, in hindsight: when each came down, which lies on top, and whose each may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf, log1p
from statistics import fmean

import numpy as np

from vision.tracking.hands import HandTrack, Pose

FLYING, LYING, DOWN = 0.4, 0.7, 0.9  # Chances that a hand has stopped. The outer two bound its contact.
LAG_SECONDS = 0.04  # The network sees a stop in the frame after it.
HIDDEN_SECONDS = 0.12  # A hand that has not showed for so long was under others.
STAY_SECONDS = 0.2  # One that stops for less has only paused on its way out.
GHOST_CELLS = 4.0  # So many votes, over all frames, may be for a hand that is not there.
SURELY_A_HAND = 4.0  # Weight.
# A hand's log odds of lying on top fall by 1 for each such time by which it lands earlier, or leaves later.
LANDING_SECONDS, LEAVING_SECONDS = 0.025, 0.04
MOST_TELLING = 4.0  # Of either, and of being seen to lie under another hand.
PLAINER, SOONER_SECONDS = 0.3, 0.15  # By which one that lies on another is less covered, or leaves first.
UNSEEN_ON_TOP = -5.5  # The log odds of a hand that does not show.
CLEARLY_ON_TOP = 1.5  # Lead, in log odds.
CLEARLY_THEIRS, PLAINLY_THEIRS = 2.0, 3.0  # Leads, in surprise: among all the hands, and of one by itself.
IN_DOUBT = 1.0  # A seat that is no more surprising than this may yet be the owner.
LEAST_LIKELY = 8.0  # Surprise of a seat. Tracks change places in a heap, so none is ruled out.


@dataclass(frozen=True, slots=True, eq=False)
class Slapper:
    track: HandTrack
    lay: Sequence[Pose]  # In which it showed at rest on the heap.
    early: float  # The interval in which it came down. Either end is endless if it was hidden then.
    late: float
    stirred: float  # When it last moved before that. Another hand may have come down along its arm then.
    left: float
    weight: float  # The surprise, if it is nobody's hand.

    @property
    def is_timed(self) -> bool:
        return self.late - self.early < 2 * HIDDEN_SECONDS

    @property
    def is_plain(self) -> bool:
        return self.is_timed and self.weight > SURELY_A_HAND

    def lies_on(self, other: "Slapper") -> bool:
        """It shows far more plainly while both are down, or it leaves well before."""
        start, end = max(self.late, other.late), min(self.left, other.left)
        own, its = ([it.hand.covered for it in hand.lay if start < it.t <= end] for hand in (self, other))
        return bool(own and its) and (fmean(its) - fmean(own) > PLAINER or other.left - end > SOONER_SECONDS)

    def lead(self, seat: int) -> float:
        """How much less surprising this seat is than any other."""
        surprises = self.track.signs.surprises
        return float(np.delete(surprises, seat).min(initial=inf) - surprises[seat])


def slapper_of(track: HandTrack, way: Sequence[Pose], near: Sequence[bool], end: float) -> Slapper | None:
    """From its `way` over the whole slap. It may hover first, so its longest stay is the one that counts."""
    times, stopped = [*(it.t for it in way), end], [it.hand.stopped for it in way]
    runs = groupby(range(len(way)), lambda n: near[n] and stopped[n] > LYING)
    vanishings = ([n] for n in range(len(way)) if near[n] and times[n + 1] - times[n] > HIDDEN_SECONDS)
    stays = [*(list(run) for is_lying, run in runs if is_lying), *vanishings]
    if not stays:
        return None
    stay = max(stays, key=lambda it: times[it[-1] + 1] - times[it[0]])
    down = next((n for n in stay if stopped[n] > DOWN), None)
    ahead = range(stay[-1] + 1 if down is None else down)

    def rise(n: int, level: float, if_hidden: float) -> float:
        is_hidden = times[n + 1] - times[n] > HIDDEN_SECONDS or n + 1 == len(way)
        return if_hidden if is_hidden else float(np.interp(level, stopped[n : n + 2], times[n : n + 2]))

    flown = max((n for n in ahead if stopped[n] < FLYING or not near[n]), default=None)
    early = -inf if flown is None else rise(flown, FLYING, times[flown])
    late = inf if down is None else rise(down - 1, DOWN, times[down]) if down else times[0]
    stirred = max([early, *(times[n] for n in ahead if stopped[n] <= LYING)])
    cells = sum(it.hand.cells for it, is_near in zip(way, near, strict=True) if is_near)
    lay, weight = [way[n] for n in stay if stopped[n] > LYING], 2 * log1p(cells / GHOST_CELLS)
    return Slapper(track, lay, early - LAG_SECONDS, late, stirred, times[stay[-1]], weight)


def uppermost(slappers: Sequence[Slapper]) -> Slapper | None:
    """By which came last, how the hands lie, and which left first. None unless that is clear."""
    lifts = sorted(it.left for it in slappers if it.is_timed and it.left - it.late > STAY_SECONDS)
    if not lifts:
        return None
    came = (it.stirred for it in slappers if it.weight > SURELY_A_HAND)
    down = max((it for it in came if it < lifts[len(lifts) // 2] - 1.5 * STAY_SECONDS), default=inf)
    showing = {it: [pose for pose in it.lay if down < pose.t < down + STAY_SECONDS] for it in slappers}
    showing = {it: poses for it, poses in showing.items() if poses and it.left > down + STAY_SECONDS}
    lifted = min((it.left for it in showing), default=inf)
    odds = {
        it: -min(abs(down - it.stirred) / LANDING_SECONDS, MOST_TELLING)
        - min((it.left - lifted) / LEAVING_SECONDS, MOST_TELLING)
        - MOST_TELLING * fmean(pose.hand.covered for pose in poses)
        for it, poses in showing.items()
    }
    best = max(odds, key=odds.__getitem__, default=None)
    rival = max([UNSEEN_ON_TOP, *(odds[it] for it in odds if it is not best)])
    if best is None or best.stirred == -inf or odds[best] - rival < CLEARLY_ON_TOP:
        return None
    # A hand that was still in flight after that may have landed on it, unseen.
    later = (it for it in slappers if 0 < it.early - best.late < STAY_SECONDS)
    return None if any(it.weight > SURELY_A_HAND / 2 for it in later) else best


def owned(slappers: Sequence[Slapper], seats: int) -> list[list[Slapper | None]]:
    """For each seat, the hands that may be theirs, the likeliest first. Each slaps with one, or with none."""
    costs = [(it.track.signs.surprises.clip(0, LEAST_LIKELY) - it.weight).tolist() for it in slappers]
    down = max((it.late for it in slappers if it.is_plain), default=inf)
    sure, found = [it for it in slappers if it.weight > SURELY_A_HAND and it.late <= down], []
    for seat in range(seats):
        others = [it for it in range(seats) if it != seat]
        totals: dict[Slapper | None, float] = {None: _least(costs, others)}
        for n, slapper in enumerate(slappers):
            totals[slapper] = costs[n][seat] + _least(costs[:n] + costs[n + 1 :], others)
        ranked = sorted(totals, key=totals.__getitem__)
        theirs = [it for it in ranked if totals[it] < totals[ranked[0]] + CLEARLY_THEIRS]
        # Of two hands that plainly look like this seat's, one misleads, and nothing says which.
        plain = [it for it in sure if it.lead(seat) > PLAINLY_THEIRS]
        # The last hand decides the race, so it is not given to a seat only because the others seem taken.
        plain += (it for it in sure if it.late == down and it.lead(seat) > -IN_DOUBT)
        found.append(list(dict.fromkeys([*theirs, *plain])))
    return found


def _least(costs: Sequence[Sequence[float]], seats: Sequence[int]) -> float:
    """Of any way to give some of these hands to these seats. A set of seats is a number's bits."""
    best = {0: 0.0}
    for row in costs:
        for used, total in list(best.items()):
            for seat in seats:
                if row[seat] < 0 and not used >> seat & 1:
                    best[used | 1 << seat] = min(best.get(used | 1 << seat, 0), total + row[seat])
    return min(best.values())
