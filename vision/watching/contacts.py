"""The moment at which a hand came down on a pile, between two frames, from the last steps of its forearm."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf, sqrt

from vision.watching.forearms import Forearm

# Lengths are in card widths.
CALM = 0.3  # Unrest.
CALM_SECONDS = 0.09
JOLT = 0.22  # A hand that lies under others is pushed about by this much.
ARRIVED = 0.16  # A hand skids on this far after it is down, and a frame's blur is as long.
BLURRED_SPEED = 12.0  # A second. An arm that is too blurred to match is taken to be this fast.
LAST_STRETCH_SECONDS = 0.005
AWAY_SECONDS = 0.2  # Another hand may pass over a forearm, and hide it for less than this.
KNOCKED_SECONDS = 0.25  # It may do so this long before the arm is seen at rest.
SWING_SECONDS = 0.075
ERROR_SHARE = 0.45  # Of the time between two frames.
LEAST_ERROR_SECONDS = 0.008  # A shutter is open for longer.

Way = dict[int, float | None]  # By moment, how much further out the arm was than where it came to rest.


@dataclass(frozen=True, slots=True)
class Contact:
    t: float
    error: float  # Seconds either way.
    until: float  # The hand lay still until then, at least.


def contact(forearm: Forearm, start: float, end: float) -> Contact | None:
    """The last time, between these two, that the arm came in and stopped."""
    times = forearm.times
    before = len(times)
    for first, last in reversed(_calms(forearm, start, end)):
        if first >= before:
            continue
        way = _way_in(forearm, min(max(bisect_left(times, times[first] + CALM_SECONDS / 2), first + 1), last))
        before = min(way)
        down = next((index for index in sorted(way) if _is_down(way, index)), max(way) + 1)
        steps = [way[index] for index in range(down - 1, before - 1, -1)]
        went_back = sum(shift is not None and shift < -JOLT for shift in steps[:4]) > 1
        if steps and not went_back:
            if any(shift is not None and shift > JOLT for shift in steps):
                return _arrival(times, down, way, times[last])
            if (swung := _end_of_swing(forearm, down)) and forearm.was_elsewhere(before, down):
                if swung >= down - 1:
                    return _arrival(times, down, way, times[last])
                step = times[swung] - times[swung - 1]
                return Contact(times[swung] - 0.75 * step, 2 * _error(step), times[last])
        before = down
    return None


def _calms(forearm: Forearm, start: float, end: float) -> list[tuple[int, int]]:
    """The first and last moment of each time that the arm lay still."""
    times, calms = forearm.times, []
    still = [unrest < CALM and start <= t <= end for t, unrest in zip(times, forearm.unrest, strict=True)]
    for is_still, group in groupby(range(len(times)), still.__getitem__):
        indices = list(group)
        first, last = indices[0] - 1, indices[-1]
        if is_still and times[last] - times[first] >= CALM_SECONDS:
            calms.append((first, last))
    return calms


def _way_in(forearm: Forearm, rest: int) -> Way:
    way: Way = {}
    near = forearm.times[rest]
    for index, shift in forearm.shifts(rest):
        way[index] = shift
        if shift is not None and abs(shift) < JOLT:
            near = forearm.times[index]
        elif near - forearm.times[index] > AWAY_SECONDS and len(way) > 3:
            break
    return way


def _is_down(way: Way, index: int) -> bool:
    """Whether the arm is at its resting place at this moment and the next, or lies still near it."""
    here, *then = (way.get(index + step, 0.0) for step in range(5))
    known = [shift for shift in then if shift is not None]  # Another hand may hide it for a frame or two.
    if here is None or len(known) < 2 or known[0] > 2 * JOLT:
        return False
    following, later = known[:2]
    return max(abs(here), abs(following)) < ARRIVED or (abs(here) < JOLT and abs(here - later) < ARRIVED / 4)


def _end_of_swing(forearm: Forearm, down: int) -> int | None:
    """When it had last been on the move for a while. A hand that passes over it, or knocks it, is briefer."""
    times, unrest = forearm.times, forearm.unrest
    for last in range(min(down, len(times) - 1), 0, -1):
        if times[down] - times[last] > KNOCKED_SECONDS:
            break
        swing = unrest[bisect_left(times, times[last] - SWING_SECONDS) : last + 1]
        if min(swing) > CALM or swing[-1] == inf:
            return last
    return None


def _arrival(times: Sequence[float], down: int, way: Way, until: float) -> Contact:
    """When it came within a skid of the end of its way.

    From above, a hand that brakes in the air cannot be told from one that hits and slides on.
    """
    end = way.get(down + 2) or 0.0
    lefts = {index: max(shift - end, 0.0) for index, shift in way.items() if shift is not None}
    there = min(down + 1, len(times) - 1)
    while there > max(down - 3, 1) and lefts.get(there - 1, inf if there - 1 in way else 0.0) < ARRIVED:
        there -= 1
    step, near = times[there] - times[there - 1], lefts.get(there, 0.0)
    far = lefts.get(there - 1, near + BLURRED_SPEED * step + ARRIVED / 2)
    # Braking evenly, the root of what is left falls at one rate.
    share = (sqrt(far) - sqrt(ARRIVED)) / max(sqrt(far) - sqrt(near), 1e-3)
    t = times[there - 1] + step * min(max(share, -1), 1) + LAST_STRETCH_SECONDS
    return Contact(t, _error(step), until)


def _error(step: float) -> float:
    return max(ERROR_SHARE * step, LEAST_ERROR_SECONDS)
