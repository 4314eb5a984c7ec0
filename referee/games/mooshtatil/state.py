"""Where a match of Mooshtatil stands."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from referee.calls import Message, say
from referee.cards import BACK, Deck
from referee.game import Header
from referee.games.mooshtatil import messages

HAND = 4  # Cards in every hand, and in the nest.
USUAL_DECK = 13 * 6
FEWEST_USUAL_KINDS = 8  # With fewer, the deck has probably been taught only in part.


@dataclass(frozen=True, slots=True)
class Table:
    header: Header
    cheese: tuple[int, ...]  # By team.
    block: int
    draw_pile: int
    burnt: int = 0
    side: int = 0
    nest: tuple[str, ...] = ()
    taken_early: tuple[str, ...] = ()  # Taken from an overlapping swap that is still to be recorded.
    done: frozenset[str] = frozenset()
    swapped: frozenset[str] = frozenset()  # Since the last pass or burn.
    tied: frozenset[int] = frozenset()  # The teams in the tie-break, once there is one.
    winners: tuple[str, ...] = ()

    @property
    def teams(self) -> tuple[tuple[str, str], ...]:
        players, half = self.header.players, len(self.cheese)
        return tuple(zip(players[:half], players[half:], strict=True))

    def team_of(self, player: str) -> int:
        return self.header.players.index(player) % len(self.cheese)

    def side_of(self, player: str) -> int:
        return self.header.players.index(player) // len(self.cheese)

    def sits_out(self, player: str) -> bool:
        return bool(self.tied) and self.team_of(player) not in self.tied

    @property
    def turn(self) -> tuple[str, ...]:
        if self.winners:
            return ()
        return tuple(team[self.side] for team in self.teams if not self.sits_out(team[0]))

    @property
    def all_done(self) -> bool:
        return self.done.issuperset(self.turn)

    @property
    def still_swapping(self) -> tuple[str, ...]:
        return tuple(player for player in self.turn if player in self.swapped and player not in self.done)

    @property
    def scores(self) -> dict[str, int]:
        return {player: self.cheese[self.team_of(player)] for player in self.header.players}

    def details(self) -> dict[str, Any]:
        return {"block": self.block, "nest": list(self.nest)}


def start(header: Header) -> Table:
    players = len(header.players)
    return Table(
        header,
        cheese=(int(header.options["team_cheese"]),) * (players // 2),
        block=int(header.options["block"]),
        draw_pile=_deck_size(header.cards) - HAND * (players + 1),
    )


def _copies_by_kind(deck: Deck) -> Counter[str]:
    copies: Counter[str] = Counter()
    for name, card in deck.items():
        if name != BACK:
            copies[card.kind] += card.copies or 1
    return copies


def _deck_size(deck: Deck) -> int:
    """A deck taught from one card of each kind does not know its size."""
    copies = _copies_by_kind(deck)
    return copies.total() if copies and min(copies.values()) >= HAND else USUAL_DECK


def check_deck(deck: Deck) -> Message | None:
    kinds = len(_copies_by_kind(deck))
    return say(messages.TOO_FEW_KINDS, count=kinds) if kinds < FEWEST_USUAL_KINDS else None
