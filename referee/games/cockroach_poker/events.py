"""The events of Cockroach Poker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from referee import values
from referee.cards import UNKNOWN, card_named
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
SAME_ANIMALS = ({"frog", "toad"}, {"stink-bug", "stink bug", "stinkbug"})  # As editions of the game differ.

_ANIMALS = Choices("animal", ANIMALS)


def names_of(animal: str) -> set[str]:
    return next((names for names in SAME_ANIMALS if animal in names), {animal})


def _as_the_deck_has_it(name: str, words: Vocabulary) -> str:
    """A toad is the frog, unless the deck has both."""
    card, kinds = card_named(name), [it.kind for it in words.deck.values()] or ANIMALS
    kind = next((it for it in kinds if it in names_of(card.kind)), None)
    if kind is None or card.kind in kinds:
        return name
    return kind if card.value is None else f"{kind}-{card.value}"


def _an_animal(value: object, words: Vocabulary) -> str:
    """A taught deck may have animals of its own."""
    name = a_card(_as_the_deck_has_it(values.name(value), words), words)
    if name not in (UNKNOWN, *words.deck) and all(
        words.card(name).kind != it.kind for it in words.deck.values()
    ):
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
