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
    for index, card in enumerate(cards):
        distances = desk.seats_by_distance(card.place)
        further = {seat: it - distances[0][0] for it, seat in distances}
        near = [n for n, it in enumerate(cards[:index]) if apart(it.place, card.place) <= SAME_HAND]
        fits = {known[card.track]: 0.0} if card.track in known else _by_arm(desk, card, further)
        longer = []
        for so_far, way in ways:
            beside = {way[n] for n in near}
            pauses = {player: card.t - it.t for player, it in zip(way, cards, strict=False)}
            for player, fit in fits.items():
                place = _by_place(player, further.get(player, 0.0), beside)
                longer.append((so_far + fit + (place + _by_time(desk, player, pauses)), (*way, player)))
        ways = sorted(longer, key=itemgetter(0))[:WAYS]
    return {card.track: player for card, player in zip(cards, ways[0][1], strict=True)}


def _by_arm(desk: Desk[Table], card: Landed, further: Mapping[str, float]) -> dict[str, float]:
    place = card.place
    to_edge = min(min(place.x, 1 - place.x) / place.card_x, min(place.y, 1 - place.y) / place.card_y)
    if card.brought is False:
        other = EMPTY_ARM
    elif card.brought or card.rivals or to_edge > AT_AN_EDGE or further.get(card.seat or "", 0) > OWN_EDGE:
        other = OTHER_ARM
    else:
        other = NO_ARM
    rivals = dict(card.rivals)
    return {it: 0.0 if it == card.seat else min(rivals.get(it, other), other) for it in desk.header.players}


def _by_place(player: str, further: float, beside: set[str]) -> float:
    return FURTHER * further * IN_A_ROW if player in beside else FURTHER * further + APART * bool(beside)


def _by_time(desk: Desk[Table], player: str, pauses: Mapping[str, float]) -> float:
    """`pauses` are since the last card of each who has laid one."""
    if player in pauses:
        return min(PAUSE * max(pauses[player] - STEADY_SECONDS, 0), LONG_PAUSE)
    return NOT_OUT if player in desk.state.out else FIRST_CARD
