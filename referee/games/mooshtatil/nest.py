"""Finding the nest in the picture, and telling what lies in it."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from referee.desk import Point, apart
from referee.games.mooshtatil.state import HAND
from referee.sightings import Landed, Place

# All in card widths.
NEIGHBOURS = 4.0  # Cards dealt this far apart are still one nest: a row may have a gap of two cards in it.
REACH = 2.2  # A fifth card is put beside or above the others, and a card is 1.4 widths long.
PIN_REACH = 4.5  # From the middle of a loose row to its ends.
LENGTH = 1.4  # Of a card.
STACKED = 0.5  # Closer than this, one card lies on the other.


def is_near(slots: Sequence[Place], place: Place) -> bool:
    """Whether the place is in the nest: beside one of its slots, or in a gap between two."""
    between = (((one.x + other.x) / 2, (one.y + other.y) / 2) for one, other in combinations(slots, 2))
    return any(place.distance(x, y) <= REACH for x, y in (*((it.x, it.y) for it in slots), *between))


def largest_group(cards: Iterable[Landed], pin: Point | None) -> list[Landed]:
    """The most cards that lie together, each a neighbour of another."""
    groups: list[list[Landed]] = []
    for card in cards:
        if pin and card.place.distance(*pin) > PIN_REACH:
            continue
        joined = [it for it in groups if any(apart(card.place, other.place) <= NEIGHBOURS for other in it)]
        groups = [it for it in groups if it not in joined]
        groups.append([*(other for group in joined for other in group), card])
    return max(groups, key=len, default=[])


def tightest(cards: Sequence[Landed], count: int = HAND) -> list[Landed]:
    """Leaves out the cards that lie farthest from the others."""
    kept = list(cards)
    while len(kept) > count:
        kept.remove(max(kept, key=lambda card: sum(apart(card.place, other.place) for other in kept)))
    return kept


def is_stacked(card: Landed, others: Iterable[Landed]) -> bool:
    return any(other.track != card.track and apart(card.place, other.place) < STACKED for other in others)
