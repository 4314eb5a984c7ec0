"""C10: who was slowest to slap the mosquito."""

from referee.game import Header
from referee.games.moth.events import Slap
from referee.games.moth.state import Action
from referee.races import ROUNDING_SECONDS

SLAP_SECONDS = 3.0  # From the discard. Whoever has not slapped by then is slowest.


def slappers(header: Header, mosquito: Action | None) -> list[str]:
    excused = mosquito.player if mosquito and not header.options["player_slaps"] else None
    return [player for player in header.players if player != excused]


def too_late(header: Header, mosquito: Action | None, slap: Slap) -> list[str]:
    deadline = mosquito.t + SLAP_SECONDS if mosquito and mosquito.t is not None else float("inf")
    return [
        player
        for player in slappers(header, mosquito)
        if player not in slap.unseen
        if player not in slap.times or slap.times[player] > deadline + ROUNDING_SECONDS
    ]


def may_be_slowest(header: Header, mosquito: Action | None, slap: Slap) -> list[str]:
    """One player, or those between whom the table must decide."""
    if slap.slowest:
        return [slap.slowest]
    unseen = [player for player in slappers(header, mosquito) if player in slap.unseen]
    if late := too_late(header, mosquito, slap):
        return late + unseen
    times = {player: slap.times[player] for player in slappers(header, mosquito) if player not in unseen}
    last = max(times.values(), default=0)
    close = [player for player, t in times.items() if last - t <= slap.margin + ROUNDING_SECONDS]
    return sorted(close, key=lambda player: -times[player]) + unseen
