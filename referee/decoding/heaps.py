"""Hands that come down on one card together, and how far their order can be trusted."""

from collections.abc import Iterable, Sequence
from math import hypot

from referee.costs import applying
from referee.decoding import likelihood
from referee.decoding.arms import Arms
from referee.observations import Heap
from referee.sightings import Landed, Touch

GAP_SECONDS = 1.2  # Between one hand of a heap and the next.
SAME_CARD = 1.2  # Card widths.
TIMED_SECONDS = 0.05  # A touch with a larger error is known only from where the fingertips stayed.
TOGETHER_SECONDS = 0.3  # A gentle hand so near to a slapping one was slapping too.
ARM_LAG_SECONDS = 0.15
LINGER_SECONDS = 0.3
ROUNDING_SECONDS = 0.002  # The record has milliseconds.


def groups(touches: Iterable[tuple[int, Touch]]) -> list[list[tuple[int, Touch]]]:
    """Those on one card, each soon after the one before, of which at least one was struck."""
    found: list[list[tuple[int, Touch]]] = []
    for key, touch in touches:
        near = (it for it in reversed(found) if touch.t - it[-1][1].t <= GAP_SECONDS)
        group = next((it for it in near if it[-1][1].place.apart(touch.place) <= SAME_CARD), None)
        if group is None:
            found.append(group := [])
        group.append((key, touch))
    return [group for group in found if any(touch.struck for _, touch in group)]


def heap_of(group: Sequence[tuple[int, Touch]], arms: Arms, landed: Iterable[Landed]) -> Heap:
    key, first = next(it for it in group if it[1].struck)
    last = max(touch.t for _, touch in group if touch.struck)
    timed: dict[str | None, Touch] = {}
    for _, it in sorted(group, key=lambda it: (not it[1].struck, it[1].error > TIMED_SECONDS)):
        joined = it.error <= TIMED_SECONDS and first.t - TOGETHER_SECONDS < it.t < last + TOGETHER_SECONDS
        # A hand that seems to come down before its arm came in was mistaken for another.
        visit = arms.visit(it.seat, it.t)
        if (it.struck or joined) and not (visit and it.t + ARM_LAG_SECONDS < visit.began and it is not first):
            timed.setdefault(it.seat, it)
    touches = tuple(sorted(timed.values(), key=lambda it: it.t))
    is_alone, visit = len(touches) == 1, arms.visit(first.seat, first.t)
    is_laden = first.brought or (visit is not None and bool(visit.brought))
    is_playing = any(it.seat == first.seat and 0 < it.t - first.t < TOGETHER_SECONDS for it in landed)
    evidence = applying(
        (likelihood.BUSY, is_alone and is_playing),
        (likelihood.STRUCK, len(touches)),
        (likelihood.UNTIMED, is_alone and first.error > TIMED_SECONDS),
        (likelihood.LINGERED, is_alone and first.stayed >= LINGER_SECONDS),
        (likelihood.SLAPPED_LADEN, is_alone and is_laden),
    )
    untimed = tuple(sorted(arms.about(first.t, first.t + TIMED_SECONDS) - timed.keys()))
    return Heap(key, touches[-1].t, last + GAP_SECONDS / 2, first.place, touches, untimed, evidence)


def margin(touches: Sequence[Touch], first_wins: bool = False) -> float:
    """The largest gap, from the hand that decides the race, that is too close to call."""
    if len(touches) < 2:
        return 0.0
    decider, *others = touches if first_wins else touches[::-1]
    gaps = [(abs(decider.t - it.t), it) for it in others]
    close = [it for gap, it in gaps if gap <= hypot(decider.error, it.error)] or others[:1]
    widest = hypot(decider.error, max(it.error for it in close))  # The two errors are independent.
    # The order in which the hands lie bears the timing out, or casts doubt on it.
    if decider.on_top and not first_wins:
        return max(min(widest, gaps[0][0] - ROUNDING_SECONDS), 0)
    if decider.on_top or not decider.stayed:  # A hand that did not stay may only have been leaving.
        return max(widest, gaps[-1][0] + ROUNDING_SECONDS)
    return max([widest, *(gap + ROUNDING_SECONDS for gap, it in gaps if it.on_top and not first_wins)])
