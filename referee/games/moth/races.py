"""The races in a record of Cheating Moth: the slaps of a mosquito, and the throws on a cockroach."""

from collections.abc import Sequence

from referee.games.moth.events import Discard, Slap
from referee.games.moth.fouls import MothFoul
from referee.games.moth.slaps import slappers
from referee.races import Race, Ruled

RACE_SECONDS = 1.5  # A card thrown longer after the first than this was not racing it.


def find_race(before: Sequence[Ruled], last: Ruled) -> Race | None:
    event, table = last.event, before[-1].ruling.state
    if isinstance(event, Slap) and not last.ruling.foul and (mosquito := table.action):
        due = slappers(table.header, mosquito)
        times = {player: t for player, t in event.times.items() if player in due}
        missing = tuple(player for player in due if player not in times)
        return Race(times, event.margin, mosquito.t, missing, mosquito.player) if times else None
    return _throws([*before, last]) if _is_too_slow(last) else None


def _is_too_slow(ruled: Ruled) -> bool:
    return ruled.ruling.foul is not None and ruled.ruling.foul.foul is MothFoul.TOO_SLOW


def _throws(events: Sequence[Ruled]) -> Race | None:
    """Back from the last throw that was too slow to the one that stayed."""
    times = {}
    for ruled in reversed(events):
        if isinstance(ruled.event, Discard) and (_is_too_slow(ruled) or not ruled.ruling.foul):
            if ruled.event.t is not None:
                times[ruled.event.player] = ruled.event.t
            if not ruled.ruling.foul:
                break
    racing = {player: t for player, t in times.items() if t - min(times.values()) <= RACE_SECONDS}
    return Race(racing) if len(racing) > 1 else None
