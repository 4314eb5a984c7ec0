"""The events of Mooshtatil."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from referee import values
from referee.errors import BadInput
from referee.events import Adjust, End, Event, Flag, MaybePlayer, Player, a_card, each, optional, plain

Cards = Annotated[tuple[str, ...], each(a_card)]
MaybeCards = Annotated[tuple[str, ...] | None, optional(each(a_card))]


@dataclass(frozen=True, slots=True)
class Nest(Event):
    name = "nest"
    cards: Cards


@dataclass(frozen=True, slots=True)
class Swap(Event):
    name = "swap"
    player: Player
    took: Cards
    put: Cards
    overlaps: Flag = False  # What it took was put down by a swap that is not finished, and so comes later.


@dataclass(frozen=True, slots=True)
class Done(Event):
    name = "done"
    player: Player


@dataclass(frozen=True, slots=True)
class Pass(Event):
    name = "pass"


@dataclass(frozen=True, slots=True)
class Burn(Event):
    name = "burn"


@dataclass(frozen=True, slots=True)
class Accuse(Event):
    name = "accuse"
    player: Player
    target: Player
    shown: MaybeCards = None
    right: Annotated[bool | None, optional(plain(values.flag))] = None

    @classmethod
    def check_keys(cls, given: Mapping[str, object]) -> None:
        if "shown" not in given and given.get("right") is None:
            raise BadInput("the event 'accuse' needs 'shown' (the cards, or null for a denial) or 'right'")

    def to_dict(self) -> dict[str, Any]:
        line = Event.to_dict(self)
        return {**line, "shown": None} if self.shown is None and self.right is None else line


@dataclass(frozen=True, slots=True)
class Resync(Event):
    """Take the table as it is now. What is left out stays as it was."""

    name = "resync"
    cards: MaybeCards = None  # The nest.
    turn: MaybePlayer = None  # Anyone on the playing side.
    block: Annotated[int | None, optional(plain(lambda value: values.whole_number(value, least=0)))] = None


ALL = (Nest, Swap, Done, Pass, Burn, Accuse, Adjust, Resync, End)
