"""What a card's name says about it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from referee.names import fold
from referee.pack import pack_rank

BACK = "back"
UNKNOWN = "unknown"  # A face that the camera could not read. No foul rests on what it might be.

_KIND_AND_VALUE = re.compile(r"(.+?) ?- ?(\d{1,9})")


@dataclass(frozen=True, slots=True)
class Card:
    kind: str
    value: int | None = None
    copies: int | None = None  # None when nobody has said.


Deck = Mapping[str, Card]  # By name, as the deck's manifest has them.


@lru_cache(maxsize=4096)
def card_named(name: str) -> Card:
    """Reads `kind` or `kind-value`. A value is a number, so `stink-bug` is a kind."""
    folded = fold(name)
    if match := _KIND_AND_VALUE.fullmatch(folded):
        return Card(match[1], int(match[2]))
    return Card(folded)


@lru_cache(maxsize=4096)
def usual_card(name: str) -> Card:
    """What a card is unless its deck says otherwise. `QS` and `queen-of-spades` are of the ordinary pack."""
    rank = pack_rank(name)
    return Card(rank, copies=1) if rank else card_named(name)
