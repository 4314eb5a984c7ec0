"""What a hypothesis of Cheating Moth holds beside the rules' state."""

from typing import NamedTuple

from referee.decoding.hypothesis import Hypothesis
from referee.decoding.pile import Pile
from referee.games.moth.state import Table
from referee.observations import Face
from referee.sightings import Place


class Laid(NamedTuple):
    """A card that lies face up, away from the pile."""

    player: str
    track: int
    face: Face
    place: Place
    t: float


class Memory(NamedTuple):
    pile: Pile = Pile()
    backs: tuple[tuple[int, Place], ...] = ()  # Cards that lie face down, of which one is the draw pile.
    owed: tuple[str, ...] = ()  # A player for each penalty card that is still to be drawn.
    has_guard_drawn: bool = False  # For a wrong accusation that has yet to be entered.
    uses_buttons: bool = False
    may_be_cockroach: bool = False  # The top card, which was not read.
    uncounted: frozenset[str] = frozenset()  # Those who may hold more cards than their count says.
    laid: tuple[Laid, ...] = ()
    slapped: float = -60.0


Reading = Hypothesis[Table, Memory]
