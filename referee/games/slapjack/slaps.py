"""Who was first to slap the pile."""

from collections.abc import Sequence

from referee.games.slapjack.events import Slap
from referee.games.slapjack.state import Table
from referee.races import ROUNDING_SECONDS, Race, Ruled


def counted_times(table: Table, slap: Slap) -> dict[str, float]:
    """S5: the slaps of those who are out are ignored."""
    return {player: t for player, t in slap.times.items() if player not in table.out}


def may_be_fastest(table: Table, slap: Slap) -> tuple[str, ...]:
    """One player, those between whom the table must decide, or nobody if no hand counts."""
    if slap.fastest and slap.fastest not in table.out:
        return (slap.fastest,)
    times = counted_times(table, slap)
    unseen = [player for player in table.still_in if player in slap.unseen and player not in times]
    if (times or unseen) and table.tied and table.jack_on_top:  # S3: slapping again settles nothing.
        return table.tied
    order = sorted(times, key=times.__getitem__)
    close = [it for it in order if times[it] - times[order[0]] <= slap.margin + ROUNDING_SECONDS]
    return (*close, *unseen)


def find_race(before: Sequence[Ruled], last: Ruled) -> Race | None:
    """Only a jack times reactions. A wrong slap is a race when it matters whose hand was first."""
    table: Table = before[-1].ruling.state
    if not isinstance(last.event, Slap) or table.winners or table.top is None:
        return None
    times = counted_times(table, last.event)
    if table.jack_on_top and not table.tied:
        return Race(times, last.event.margin, table.top.t) if times else None
    return Race(times, last.event.margin) if len(times) > 1 else None
