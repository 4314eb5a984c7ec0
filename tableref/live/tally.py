"""What is counted from a judged match."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import Any

from referee.match import Judged, Match
from tableref.live.table import Table

FOULS_BEFORE_OFFER = 2  # One may be a slip; two that another rule set allows are a habit.


def is_misplay(judged: Judged) -> bool:
    """Losing a race is ordinary play."""
    foul = judged.ruling.foul
    return foul is not None and foul.foul is not None and foul.foul.is_misplay


def result_of(match: Match) -> dict[str, Any]:
    """As it is stored, so that a later change of the rules rewrites no history."""
    fouls = Counter(it.ruling.foul.player for it in match.timeline if it.ruling.foul and is_misplay(it))
    return {
        "game": match.header.game.name,
        "events": len(match.timeline),
        "over": bool(match.state.winners),
        "winners": list(match.state.winners),
        "scores": dict(match.state.scores),
        "fouls": {player: fouls[player] for player in match.header.players},
        "reactions": reaction_times(match),
    }


def reaction_times(match: Match) -> dict[str, list[float]]:
    """Seconds from each card that set off a race to each player's contact."""
    times = defaultdict(list)
    if races := match.header.game.races:
        for index in range(len(match.timeline)):
            race = races.ending_at(match.timeline, index)
            for player, seconds in race.reactions.items() if race else ():
                times[player].append(round(seconds, 3))
    return dict(times)


def better_preset(table: Table, match: Match) -> str | None:
    """Another preset, if it would have allowed enough of this match's fouls."""
    fouls = [(before.ruling.state, it.event) for before, it in pairwise(match.timeline) if it.ruling.foul]
    if len(fouls) < FOULS_BEFORE_OFFER:
        return None
    game = table.header.game
    for preset in game.presets:
        if preset.name != table.header.preset:
            header = table.with_preset(preset.name).header
            allowed = sum(not game.find_foul(replace(state, header=header), event) for state, event in fouls)
            if allowed >= FOULS_BEFORE_OFFER:
                return preset.name
    return None
