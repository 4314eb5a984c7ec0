"""How many labels each name has, and which names a dataset lacks."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from referee.errors import BadInput
from tableref.datasets.dataset import Dataset
from tableref.datasets.shots import Shot
from vision.decks import BACK, Deck, open_deck
from vision.spelling import Spelling


@dataclass(frozen=True, slots=True)
class Count:
    name: str | None  # None counts the cards that have no name yet.
    labels: int  # 0 for a name that is missing.
    confirmed: int


def names_in(deck: Deck) -> list[str]:
    return [*deck.cards, *([BACK] if deck.has_back else [])]


def names_wanted(dataset: Dataset) -> list[str]:
    """Its deck's names, if the deck is on this machine, and its own classes."""
    names: list[str] = []
    with suppress(BadInput):
        names = names_in(open_deck(dataset.deck)) if dataset.deck else []
    spelling = Spelling(dataset.classes)
    return list(dict.fromkeys([*(spelling.find(name) or name for name in names), *dataset.classes]))


def count_names(names: Iterable[str], shots: Iterable[Shot]) -> list[Count]:
    labels = [label for shot in shots for label in shot.labels]
    every = Counter(label.name for label in labels)
    confirmed = Counter(label.name for label in labels if label.confirmed)
    return [Count(name, every[name], confirmed[name]) for name in dict.fromkeys([*names, *every])]


class Rarity:
    """Which cards to lay out next."""

    def __init__(self, dataset: Dataset) -> None:
        counts = count_names(names_wanted(dataset), dataset.shots())
        self._labels = Counter({count.name: count.labels for count in counts if count.name})

    def note(self, shot: Shot) -> None:
        self._labels.update(label.name for label in shot.labels if label.name)

    def rarest(self, number: int) -> list[str]:
        return sorted(self._labels, key=self._labels.__getitem__)[:number]
