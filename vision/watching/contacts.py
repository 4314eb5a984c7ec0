"""The moment at which a hand came down on a pile, between two frames, from the last steps of its forearm."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby
from math import inf

from vision.watching.forearms import Forearm
from vision.watching.impact import impact

# Lengths are in card widths.
CALM = 0.3  # Unrest.
CALM_SECONDS = 0.09
JOLT = 0.22  # A hand that lies under others is pushed about by this much.
ARRIVED = 0.16  # A hand skids on this far after it is down, and a frame's blur is as long.
LAST_STRETCH_SECONDS = 0.11
AWAY_SECONDS = 0.2  # Another hand may pass over a forearm, and hide it for less than this.
KNOCKED_SECONDS = 0.25  # It may do so this long before the arm is seen at rest.
SWING_SECONDS = 0.075
ERROR_SHARE = 0.4  # Of the time between two frames.
LEAST_ERROR_SECONDS = 0.004  # Half a shutter's time.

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
                return _arrival(forearm, down, way, times[last])
            if (
                swung := _end_of_swing(forearm, max(down, _still_swinging(forearm, down, way) - 1))
            ) and forearm.was_elsewhere(before, down):
                if swung >= down - 1:
                    return _arrival(forearm, down, way, times[last])
                step = times[swung] - times[swung - 1]
                return Contact(
                    times[swung] - 0.75 * step, ERROR_SHARE * step + 2 * LEAST_ERROR_SECONDS, times[last]
                )
        before = down
    return None


def rough_contact(forearm: Forearm, start: float, end: float) -> Contact:
    """Of an arm that came in, and whose way could not be followed: it was down before it last lay still."""
    calms = _calms(forearm, start, end)
    latest = max(forearm.times[calms[-1][0]], start) if calms else end
    return Contact((start + latest) / 2, (latest - start) / 2 + SWING_SECONDS / 2, end)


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


def _arrival(forearm: Forearm, down: int, way: Way, until: float) -> Contact:
    times, down = forearm.times, min(down, len(forearm.times) - 1)
    step = times[down] - times[down - 1]
    start = times[down] - max(LAST_STRETCH_SECONDS, 3.1 * step)
    lefts = {times[index]: left for index, left in way.items() if times[index] > start}
    last = _still_swinging(forearm, down, way)
    lefts |= dict.fromkeys(times[down:last])
    earliest = times[down] - max(SWING_SECONDS, 2 * step)
    t, spread = impact(lefts, earliest, times[last] + LAST_STRETCH_SECONDS / 3)
    # A shaken camera is unrest too.
    unsure = t - times[down] if t - times[down] > LAST_STRETCH_SECONDS else 0
    return Contact(t, max(spread / 2 + LEAST_ERROR_SECONDS, ERROR_SHARE * step, unsure), until)


def _still_swinging(forearm: Forearm, down: int, way: Way) -> int:
    """A plain sleeve may match its resting place while it is on its way: until this moment."""
    times, last = forearm.times, down
    while last < len(times) - 1 and times[last] - times[down] < KNOCKED_SECONDS:
        swing = forearm.unrest[bisect_left(times, times[last] - SWING_SECONDS / 1.5) : last + 2]
        if min(swing) < CALM or abs((way.get(last) or 0) - (way.get(last + 1) or 0)) > ARRIVED / 2:
            break
        last += 1
    return last
