"""Where a match of Slapjack stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from referee.cards import UNKNOWN
from referee.game import Header
from referee.games.slapjack.cards import JACK
from referee.pack import PACK


@dataclass(frozen=True, slots=True)
class Top:
    """The top card of the pile."""

    card: str | None  # None: any card but a jack.
    player: str | None = None
    t: float | None = None


@dataclass(frozen=True, slots=True)
class Table:
    header: Header
    next_seat: str  # Whoever sits here plays next, unless they have no cards.
    hands: Mapping[str, int]
    pile: int = 0
    top: Top | None = None
    tied: tuple[str, ...] = ()  # Those between whom the table has yet to decide the latest slap.
    out: frozenset[str] = frozenset()
    winners: tuple[str, ...] = ()

    @property
    def to_play(self) -> str | None:
        """S2: players with no cards are passed over."""
        players = self.header.players
        place = players.index(self.next_seat)
        return next((player for player in players[place:] + players[:place] if self.hands[player]), None)

    @property
    def turn(self) -> tuple[str, ...]:
        return (player,) if not self.winners and (player := self.to_play) else ()

    @property
    def scores(self) -> Mapping[str, int]:
        return self.hands

    @property
    def still_in(self) -> tuple[str, ...]:
        return tuple(player for player in self.header.players if player not in self.out)

    @property
    def jack_on_top(self) -> bool:
        return bool(self.top and self.top.card and self.header.card(self.top.card).kind == JACK)

    @property
    def top_is_unread(self) -> bool:
        return bool(self.top and self.top.card and self.header.card(self.top.card).kind == UNKNOWN)

    def details(self) -> dict[str, Any]:
        return {"pile": self.pile, "out": [player for player in self.header.players if player in self.out]}


def start(header: Header) -> Table:
    """S1."""
    players = header.players
    hands = {player: len(PACK[place :: len(players)]) for place, player in enumerate(players)}
    return Table(header, players[0], hands)
