"""The events of Slapjack."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from referee import values
from referee.cards import UNKNOWN
from referee.errors import BadInput
from referee.events import (
    Adjust,
    End,
    Event,
    MaybePlayer,
    Player,
    Vocabulary,
    a_card,
    a_player,
    each,
    optional,
    per_player,
    plain,
)
from referee.names import quote
from referee.pack import RANKS


def _pack_card(value: object, words: Vocabulary) -> str:
    """A mistyped jack must not pass for some other card. A taught deck may have jokers."""
    name = a_card(value, words)
    if name not in words.deck and words.card(name).kind not in (UNKNOWN, *RANKS.values()):
        raise BadInput(f"{quote(name)} is no card of the ordinary pack: write it like 'JS', '10H' or 'jack'")
    return name


MaybeCard = Annotated[str | None, optional(_pack_card)]
_a_count = plain(lambda value: values.whole_number(value, least=0, most=values.MAX_LIST_ITEMS))


@dataclass(frozen=True, slots=True)
class Discard(Event):
    name = "discard"
    player: Player
    card: MaybeCard  # None: any card but a jack, which is all that a scorekeeper has time to say.


@dataclass(frozen=True, slots=True)
class Slap(Event):
    name = "slap"
    times: Annotated[Mapping[str, float], per_player(plain(values.seconds))]
    margin: Annotated[float, plain(values.seconds)] = 0
    fastest: MaybePlayer = None  # The table's decision.
    unseen: Annotated[tuple[str, ...], each(a_player)] = ()  # The camera cannot say when they slapped.


@dataclass(frozen=True, slots=True)
class Resync(Event):
    """Take the table as it is now. What is left out stays as it was."""

    name = "resync"
    card: MaybeCard = None  # The top of the pile.
    turn: MaybePlayer = None
    hands: Annotated[Mapping[str, int] | None, optional(per_player(_a_count))] = None
    pile: Annotated[int | None, optional(_a_count)] = None


ALL = (Discard, Slap, Adjust, Resync, End)
