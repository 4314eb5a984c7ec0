"""The events of Cockroach Poker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from referee.events import (
    Adjust,
    End,
    Event,
    MaybePlayer,
    Player,
    Vocabulary,
    a_card,
    each,
    optional,
    per_player,
)
from referee.names import Choices

ANIMALS = ("cockroach", "rat", "frog", "spider", "scorpion", "fly", "bat", "stink-bug")

_ANIMALS = Choices("animal", ANIMALS)


def _an_animal(value: object, words: Vocabulary) -> str:
    """A taught deck may have animals of its own."""
    name = a_card(value, words)
    if name not in words.deck:
        _ANIMALS.pick(words.card(name).kind)
    return name


@dataclass(frozen=True, slots=True)
class Land(Event):
    name = "land"
    player: Player
    card: Annotated[str, _an_animal]


@dataclass(frozen=True, slots=True)
class Resync(Event):
    """Take the table as it is now. What is left out stays as it was."""

    name = "resync"
    cards: Annotated[Mapping[str, tuple[str, ...]] | None, optional(per_player(each(_an_animal)))] = None
    turn: MaybePlayer = None


ALL = (Land, Adjust, Resync, End)
