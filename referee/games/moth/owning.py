"""Whose hand each card that is laid out belongs to. At the picture's edge the arm that lays it hardly shows.

A surprise is minus the natural logarithm of a chance.
"""

from collections.abc import Mapping, Sequence
from operator import itemgetter

from referee.desk import Desk, apart
from referee.games.moth.state import Table
from referee.sightings import Landed

# Lengths are in card widths.
OTHER_ARM = 4.0  # Than the one that the camera gave...
EMPTY_ARM, NO_ARM = 2.0, 1.0  # ...if that seemed to come with no card, and if none was seen.
AT_AN_EDGE, OWN_EDGE = 2.0, 3.0  # From the picture's edge; and further from a seat than from the nearest.
FURTHER = 0.3  # For each card width of that.
SAME_HAND, APART = 2.0, 0.7  # For a card that lies so near only to other players' cards.
IN_A_ROW = 0.65  # What that counts for, beside the player's own.
FIRST_CARD, NOT_OUT = 0.7, 3.0  # Of a player, and of one who is thought to have none.
STEADY_SECONDS = 0.9  # From one card of a hand to the next.
PAUSE, LONG_PAUSE = 3.0, 5.0  # For each second more, and at most.
WAYS = 20


def owners(desk: Desk[Table], cards: Sequence[Landed], known: Mapping[int, str]) -> dict[int, str]:
    """The least surprising player for each track. Those that are `known` stay as they are."""
    cards = sorted(cards, key=lambda it: it.t)
    ways: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
    for card in cards:
        fits = {known[card.track]: 0.0} if card.track in known else _fits(desk, card)
        ways = [
            (so_far + fit + _sequel(desk, card, it, list(zip(cards, way, strict=False))), (*way, it))
            for so_far, way in ways
            for it, fit in fits.items()
        ]
        ways = sorted(ways, key=itemgetter(0))[:WAYS]
    return {card.track: player for card, player in zip(cards, ways[0][1], strict=True)}


def _fits(desk: Desk[Table], card: Landed) -> dict[str, float]:
    """By the arm alone."""
    place = card.place
    to_edge = min(min(place.x, 1 - place.x) / place.card_x, min(place.y, 1 - place.y) / place.card_y)
    if card.brought is False:
        other = EMPTY_ARM
    elif card.brought or card.rivals or to_edge > AT_AN_EDGE or _further(desk, card, card.seat) > OWN_EDGE:
        other = OTHER_ARM
    else:
        other = NO_ARM
    rivals = dict(card.rivals)
    return {it: 0.0 if it == card.seat else min(rivals.get(it, other), other) for it in desk.header.players}


def _sequel(desk: Desk[Table], card: Landed, player: str, earlier: Sequence[tuple[Landed, str]]) -> float:
    """By where and when it is laid."""
    beside = {owner for it, owner in earlier if apart(it.place, card.place) <= SAME_HAND}
    place = FURTHER * _further(desk, card, player)
    place = place * IN_A_ROW if player in beside else place + APART * bool(beside)
    if own := [it.t for it, owner in earlier if owner == player]:
        return place + min(PAUSE * max(card.t - own[-1] - STEADY_SECONDS, 0), LONG_PAUSE)
    return place + (NOT_OUT if player in desk.state.out else FIRST_CARD)


def _further(desk: Desk[Table], card: Landed, player: str | None) -> float:
    distances = desk.seats_by_distance(card.place)
    return next((it - distances[0][0] for it, seat in distances if seat == player), 0.0)
