"""The events of Cheating Moth."""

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
    Flag,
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
from referee.games.moth.cards import GUARD, POINTS, VALUES, is_playable
from referee.names import Choices, quote

_KINDS = Choices("kind of card", [*POINTS, GUARD])


def _laid_card(value: object, words: Vocabulary) -> str:
    """Only the kind scores, so the value may be left out."""
    name = a_card(value, words)
    card = words.card(name)
    if card.kind != UNKNOWN and not _KINDS.find(card.kind):
        with values.within(quote(name)):
            _KINDS.pick(card.kind)
    if card.value is not None and card.value not in VALUES:
        raise BadInput(f"{quote(name)} must have a value from 1 to 5")
    return name


def _played_card(value: object, words: Vocabulary) -> str:
    name = _laid_card(value, words)
    if words.card(name).kind == GUARD:
        raise BadInput(f"{quote(name)} only shows who the guard is, and is never played")
    if words.card(name).kind != UNKNOWN and not is_playable(words.card(name)):
        raise BadInput(f"{quote(name)} needs its value, as in {quote(f'{name}-3')}")
    return name


PlayedCard = Annotated[str, _played_card]


@dataclass(frozen=True, slots=True)
class Flip(Event):
    name = "flip"
    card: PlayedCard


@dataclass(frozen=True, slots=True)
class Discard(Event):
    name = "discard"
    player: Player
    card: PlayedCard


@dataclass(frozen=True, slots=True)
class Draw(Event):
    name = "draw"
    player: Player


@dataclass(frozen=True, slots=True)
class Slap(Event):
    name = "slap"
    times: Annotated[Mapping[str, float], per_player(plain(values.seconds))]
    margin: Annotated[float, plain(values.seconds)] = 0
    slowest: MaybePlayer = None  # The table's decision.
    keeps: Annotated[tuple[str, ...], each(a_player)] = ()  # They hold only moths.
    unseen: Annotated[tuple[str, ...], each(a_player)] = ()  # The camera cannot say whether they slapped.


@dataclass(frozen=True, slots=True)
class Give(Event):
    name = "give"
    player: Player
    target: Player


@dataclass(frozen=True, slots=True)
class Accuse(Event):
    name = "accuse"
    player: Player
    target: Player
    caught: Flag
    gift: Flag = True


@dataclass(frozen=True, slots=True)
class Cheat(Event):
    name = "cheat"
    player: Player


@dataclass(frozen=True, slots=True)
class Out(Event):
    name = "out"
    player: MaybePlayer


@dataclass(frozen=True, slots=True)
class Hand(Event):
    name = "hand"
    player: Player
    cards: Annotated[tuple[str, ...], each(_laid_card)]


_a_count = plain(lambda value: values.whole_number(value, least=1, most=values.MAX_LIST_ITEMS))


@dataclass(frozen=True, slots=True)
class Resync(Event):
    """Take the table as it is now: a round is being played. What is left out stays as it was."""

    name = "resync"
    card: Annotated[str | None, optional(_played_card)] = None  # The top discard.
    turn: MaybePlayer = None
    guard: MaybePlayer = None
    hands: Annotated[Mapping[str, int] | None, optional(per_player(_a_count))] = None


ALL = (Flip, Discard, Draw, Slap, Give, Accuse, Cheat, Out, Hand, Adjust, Resync, End)
