"""What a hypothesis of Mooshtatil holds beside the rules' state."""

from typing import NamedTuple

from referee.decoding.hypothesis import Hypothesis
from referee.games.mooshtatil.state import Table
from referee.sightings import Place


class Lying(NamedTuple):
    track: int  # Below 0 for a card that was never seen to lie.
    name: str
    place: Place
    t: float
    likely: tuple[str, ...] = ()
    seat: str | None = None


class Half(NamedTuple):
    """A swap that is under way, or a foul that is still to be put right."""

    key: int
    player: str
    began: float
    t: float
    took: tuple[Lying, ...] = ()
    put: tuple[Lying, ...] = ()
    is_called: bool = False


class Memory(NamedTuple):
    nest: tuple[Lying, ...] = ()  # As it lies, which a foul or half a swap sets apart from the rules' nest.
    middle: Place | None = None
    halves: tuple[Half, ...] = ()
    burning: Half | None = None
    shown: tuple[Lying, ...] = ()  # Cards of one kind that lie face up outside the nest.
    stirred: float = 0.0  # When the side's quiet began.
    swapper: str | None = None  # Who swapped then.
    is_turn_lost: bool = False  # The camera has missed something, so whoever swaps next is on turn.

    def half_of(self, player: str) -> Half | None:
        return next((it for it in self.halves if it.player == player), None)

    def without(self, player: str) -> tuple[Half, ...]:
        return tuple(it for it in self.halves if it.player != player)


Reading = Hypothesis[Table, Memory]
