"""C10 by camera: the slap that a race of hands amounts to."""

from dataclasses import replace
from math import inf

from referee.game import Header
from referee.games.moth.clues import Race
from referee.games.moth.events import Slap
from referee.games.moth.slaps import SLAP_SECONDS, slappers
from referee.games.moth.state import Action
from referee.sightings import Touch

ROUNDING_SECONDS = 0.002  # The record has milliseconds.
TIE_SECONDS = 0.008  # Less than the errors of two hands at 60 frames/s.
HEAP_SECONDS = 0.6  # A hand that comes later may find that the heap has gone.
HOVER_SECONDS = 0.3  # A hand that stops gently so long before any slap may not have come down yet.


def slap_of(header: Header, race: Race, mosquito: Action | None) -> Slap:
    """Its margin is as wide as the doubt over who was last."""
    racers = slappers(header, mosquito)
    timed = {touch.seat: touch for touch in race.touches if touch.seat}
    first = min((touch.t for touch in race.touches if touch.struck), default=-inf)
    early = [seat for seat, it in timed.items() if not it.struck and first - it.t > HOVER_SECONDS]
    hovered = {seat: timed.pop(seat).t for seat in early if mosquito and seat in racers}
    missing = [player for player in racers if player not in timed] if mosquito else []
    nameless = [touch for touch in race.touches if not touch.seat]
    if len(missing) == len(nameless) == 1:
        timed[missing.pop()] = nameless.pop()
    timed = dict(zip(timed, _uppermost_last(list(timed.values())), strict=True))
    times = {player: touch.t for player, touch in timed.items()}
    others = sorted((timed[it] for it in racers if it in timed), key=lambda it: it.t)
    last = others.pop() if others else None
    margin = 0.0
    if last and others:
        close = [it for it in others if last.t - it.t <= last.error + it.error] or others[-1:]
        margin = last.error + max(it.error for it in close)
        uppermost = next((it for it in others if it.on_top and _may_lie_on(last, it)), None)
        if uppermost:  # The heap disagrees with the timing.
            margin = max(margin, last.t - uppermost.t + ROUNDING_SECONDS)
        elif not last.stayed and last.t - others[-1].t > HEAP_SECONDS:  # It may only be leaving the heap.
            margin = SLAP_SECONDS
        elif last.on_top:  # It bears the timing out.
            margin = max(min(margin, last.t - others[-1].t - ROUNDING_SECONDS), 0)
    # Whoever went for the pile did slap it, at some time after their arm came in.
    untimed = {player: t for player, t in {**race.untimed, **hovered}.items() if player in missing}
    if nameless:
        untimed = dict.fromkeys(missing, nameless[-1].t) | untimed
    came_last = len(untimed) == 1 and last is not None and min(untimed.values()) > last.t + margin
    if untimed and not came_last:
        margin = SLAP_SECONDS
    rounded = {player: round(t, 3) for player, t in (times | untimed).items()}
    return Slap(rounded, round(margin, 3), t=race.t)


def _uppermost_last(touches: list[Touch]) -> list[Touch]:
    """Of the last hands, if they were timed to the same moment, the one on top came after the others."""
    last = max(touches, key=lambda it: it.t, default=None)
    if last is None:
        return touches
    after = last.t + 2 * ROUNDING_SECONDS
    return [replace(it, t=after) if it.on_top and 0 < last.t - it.t <= TIE_SECONDS else it for it in touches]


def _may_lie_on(last: Touch, earlier: Touch) -> bool:
    """A hand that did not stay may only have been leaving the heap."""
    return last.t - earlier.t < HEAP_SECONDS or not last.stayed
