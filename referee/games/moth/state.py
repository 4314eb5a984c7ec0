"""Where a match of Cheating Moth stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from referee.cards import UNKNOWN
from referee.game import Header
from referee.games.moth.cards import COCKROACH, Step

DEALT = 8  # C1


class Phase(StrEnum):
    DEALING = "dealing"
    PLAYING = "playing"
    LAYING_OUT = "laying-out"


@dataclass(frozen=True, slots=True)
class Action:
    """The latest turn's action card. It lasts until the next regular discard or draw."""

    kind: str
    player: str
    t: float | None
    used: bool = False  # The gift has been given, the mosquito slapped, or a card thrown.


@dataclass(frozen=True, slots=True)
class ScoredRound:
    """A linked list, so that scoring a round does not copy all the others."""

    number: int
    points: Mapping[str, int]
    got_away: Mapping[str, int]
    before: "ScoredRound | None" = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Table:
    header: Header
    guard: str
    to_play: str
    hands: Mapping[str, int]  # Estimates, since cheating does not lower them.
    scores: Mapping[str, int]
    phase: Phase = Phase.DEALING
    top: str | None = None
    action: Action | None = None
    out: frozenset[str] = frozenset()
    laid: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    last_round: ScoredRound | None = None
    winners: tuple[str, ...] = ()

    @property
    def playing(self) -> bool:
        return self.phase is Phase.PLAYING

    @property
    def turn(self) -> tuple[str, ...]:
        return (self.to_play,) if self.playing else ()

    @property
    def step(self) -> Step:
        return Step(str(self.header.options["step"]))

    @property
    def top_value(self) -> int | None:
        return self.header.card(self.top).value if self.top else None

    @property
    def may_follow(self) -> tuple[int, ...]:
        return self.step.after(self.top_value) if self.top_value else ()

    @property
    def rounds_scored(self) -> int:
        return self.last_round.number if self.last_round else 0

    @property
    def score_sheet(self) -> list[ScoredRound]:
        rounds, scored = [], self.last_round
        while scored:
            rounds.append(scored)
            scored = scored.before
        return rounds[::-1]

    @property
    def yet_to_lay_out(self) -> tuple[str, ...]:
        return tuple(it for it in self.header.players if it not in self.out and it not in self.laid)

    def awaits(self, kind: str) -> Action | None:
        """The action of this kind, if it is still to be answered. An unknown card may be of any kind."""
        action = self.action
        return action if action and action.kind in (kind, UNKNOWN) and not action.used else None

    def throws(self, player: str, card: str) -> bool:
        """Where either card is unknown, one that is played out of turn is taken for a throw."""
        if self.action and not self.action.used and UNKNOWN in (self.action.kind, card):
            return self.action.kind in (COCKROACH, UNKNOWN) and player != self.to_play
        return self.is_throw(card)

    def is_throw(self, card: str) -> bool:
        """C11."""
        on_cockroach = self.action is not None and self.action.kind == COCKROACH
        return on_cockroach and self.header.card(card).value == self.top_value

    def details(self) -> dict[str, Any]:
        return {"guard": self.guard, "hands": dict(self.hands)}


def start(header: Header) -> Table:
    first = header.players[0]
    return Table(header, first, first, dict.fromkeys(header.players, DEALT), dict.fromkeys(header.players, 0))
