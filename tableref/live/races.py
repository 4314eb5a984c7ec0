"""The races in a record of Cheating Moth: the slaps of a mosquito, and the throws on a cockroach."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.calls import Foul
from referee.games.moth.events import Discard, Slap
from referee.games.moth.slaps import slappers
from referee.match import Judged

RACE_SECONDS = 1.5  # A card thrown longer after the first than this was not racing it.
LOOK_BACK = 8  # Events: a throw from every player, and a few buttons between them.


@dataclass(frozen=True, slots=True)
class Race:
    times: Mapping[str, float]  # Of each player's contact.
    margin: float = 0.0
    start: float | None = None  # When the mosquito landed.
    missing: tuple[str, ...] = ()  # Those who had to slap, and did not.


def race_ending_in(judged: Judged, timeline: Sequence[Judged]) -> Race | None:
    """The race that one of the latest events decides or closes, if it does."""
    recent = list(timeline[-2 * LOOK_BACK :])
    place = next((index for index, it in enumerate(recent) if it.id == judged.id), 0)
    before = recent[:place][-LOOK_BACK:]
    if not before:
        return None
    event, state = judged.event, before[-1].ruling.state
    if isinstance(event, Slap) and event.times and not judged.ruling.foul:
        due = slappers(state.header, state.action)
        times = {player: t for player, t in event.times.items() if player in due}
        missing = tuple(player for player in due if player not in times)
        return Race(times, event.margin, state.action.t, missing) if times else None
    if is_too_slow(judged):
        return throws([*before, judged])
    return None


def is_too_slow(judged: Judged) -> bool:
    return judged.ruling.foul is not None and judged.ruling.foul.foul is Foul.TOO_SLOW


def throws(events: Sequence[Judged]) -> Race | None:
    """Back from the last throw that was too slow to the one that stayed."""
    times = {}
    for judged in reversed(events):
        if isinstance(judged.event, Discard) and (is_too_slow(judged) or not judged.ruling.foul):
            if judged.event.t is not None:
                times[judged.event.player] = judged.event.t
            if not judged.ruling.foul:
                break
    racing = {player: t for player, t in times.items() if t - min(times.values()) <= RACE_SECONDS}
    return Race(racing) if len(racing) > 1 else None
