"""The order in which cards are laid out so that they name themselves: a row for each suit, or each kind."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from referee.cards import card_named
from referee.pack import PACK, SUITS


@dataclass(frozen=True, slots=True)
class Row:
    names: tuple[str, ...]  # From the left. With only one, every card of the row has it.

    def fits(self, faces: int) -> bool:
        return len(self.names) in (1, faces)


@dataclass(frozen=True, slots=True)
class Misfit:
    """A row on the table that has another number of faces than it should."""

    number: int  # From 1, at the top.
    faces: int
    wanted: Row


def rows_to_lay(names: Sequence[str], taught: Collection[str]) -> list[Row]:
    """The rows of a box of which no card is taught yet."""
    if tuple(names) == PACK:
        rows = [PACK[suit :: len(SUITS)] for suit in range(len(SUITS))]
    else:
        kinds = dict.fromkeys(card_named(name).kind for name in names)
        rows = [tuple(name for name in names if card_named(name).kind == kind) for kind in kinds]
    return [Row(row) for row in rows if not any(name in taught for name in row)]
