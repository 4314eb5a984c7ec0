"""The halves of swaps: cards taken from the nest, and put in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from referee.desk import Memory, apart
from referee.games.mooshtatil.nest import STACKED
from referee.glimpses import A_GOOD_GUESS
from referee.sightings import Glimpsed, Place, Rivals, Withdrew

UNKNOWN = "unknown"  # The name of a card that resembles nothing taught, or was never seen.
FINDING_SECONDS = 1.0
BRINGING_SECONDS = 2.0  # Between the two halves of a swap.
COMING_SECONDS = 0.5  # A hand is in the picture for so long before it has reached.
REMEMBERED = 24  # Of each kind.


@dataclass(frozen=True, slots=True)
class Move:
    t: float
    seat: str | None  # As the camera saw it.
    track: int
    card: str  # Its best guess, if it has no name.
    is_put: bool
    place: Place
    guesses: tuple[str, ...] = ()  # Empty when the name is sure.
    arms: tuple[str, ...] = ()  # Those that were in.
    came_in: float = 0.0  # When this one did.
    rivals: Rivals = ()
    learnt: float = 0.0
    is_brought: bool = False  # It was seen to come from outside the nest.
    came: float = 0.0  # How many card widths.

    @property
    def is_inferred(self) -> bool:
        """No track was seen, so it has the negative of the one that it goes with."""
        return self.track < 0


@dataclass(frozen=True, slots=True)
class Exchange:
    """One player's moves."""

    seat: str
    moves: tuple[Move, ...]

    @property
    def took(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if not move.is_put)

    @property
    def put(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.is_put)

    @property
    def surplus(self) -> int:
        """How many more cards the nest holds for it."""
        return len(self.put) - len(self.took)

    @property
    def is_for_its_twin(self) -> bool:
        return len(self.moves) == 2 and not self.surplus and self.took[0].card == self.put[0].card

    @property
    def is_among_others(self) -> bool:
        return any(seat != self.seat for move in self.moves for seat in move.arms)

    @property
    def began(self) -> float:
        return min(move.t for move in self.moves)

    @property
    def ended(self) -> float:
        return max(move.t for move in self.moves)

    def is_overdue(self, now: float, seconds: float) -> bool:
        """What goes with a move that was found late is found with it."""
        return now - self.ended > seconds and all(now - it.learnt > FINDING_SECONDS for it in self.moves)


def net(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Without the cards that were taken and put back, or put down and picked up from that spot."""
    kept: list[Move] = []
    for move in moves:
        opposite = (it for it in kept if it.card == move.card and it.is_put != move.is_put)
        undone = next(
            (it for it in opposite if move.is_put or apart(it.place, move.place) <= 2 * STACKED), None
        )
        if undone:
            kept.remove(undone)
        else:
            kept.append(move)
    return tuple(kept)


class Moves(Memory):
    """What has been seen at the nest, and is not yet in the record."""

    def __init__(self) -> None:
        self.pending: list[Move] = []
        self.gone: tuple[Move, ...] = ()  # The latest that are no longer pending.
        self.reaches: tuple[tuple[float, str], ...] = ()
        self.glimpses: tuple[Glimpsed, ...] = ()
        self.withdrawals: tuple[Withdrew, ...] = ()

    def note_reach(self, seat: str, t: float) -> None:
        self.reaches = (*self.reaches, (t, seat))[-REMEMBERED:]

    def note_glimpse(self, glimpse: Glimpsed) -> None:
        self.glimpses = (*self.glimpses, glimpse)[-REMEMBERED:]

    def note_withdrawal(self, arm: Withdrew) -> None:
        self.withdrawals = (*self.withdrawals, arm)[-REMEMBERED:]

    def first_visit(self, exchange: Exchange) -> Exchange:
        """Two cards taken are no swap of two, if the arm left a card for the first and came in again."""
        if len(exchange.took) != 2 or exchange.put or exchange.took[0].came_in == exchange.took[1].came_in:
            return exchange
        first = replace(exchange, moves=exchange.took[:1])
        return first if self.made_whole(first, 0.0).put else exchange

    def has_left_a_card(self, half: Exchange, before: float = inf) -> bool:
        """The arm that took a card had come with another, and went back `before` then."""
        return bool(half.took) and any(it.brought and it.t < before for it in self._going_back(half))

    def was_crowded(self, half: Exchange) -> bool:
        others = (it for it in (*self.pending, *self.gone) if it.seat != half.seat and it not in half.moves)
        return any(half.began - FINDING_SECONDS < it.t < half.ended + FINDING_SECONDS for it in others)

    def was_empty(self, half: Exchange) -> bool:
        """Its hand was seen to go without the card that it should have taken, or to come without one."""
        return any((it.took if half.surplus > 0 else it.brought) is False for it in self._going_back(half))

    def _going_back(self, exchange: Exchange) -> list[Withdrew]:
        own = (it for it in self.withdrawals if it.seat == exchange.seat)
        return [it for it in own if 0 < it.t - exchange.ended < FINDING_SECONDS]

    def made_whole(self, half: Exchange, since: float) -> Exchange:
        """With the card that its hand was seen to bring. It may lie under somebody's fan, or be grabbed."""
        if len(half.moves) > 1 or not half.took:
            return half
        took = half.took[0]
        since = max(since, took.came_in - COMING_SECONDS)
        came_laden = self.has_left_a_card(half)
        taken = {it.card for it in self.gone if not it.is_put and abs(it.t - took.t) < BRINGING_SECONDS}
        faces = [
            it
            for it in self.glimpses
            if it.t > since and abs(it.t - took.t) < BRINGING_SECONDS and it.likely[0] != took.card
            if (it.seat == half.seat and it.confidence > A_GOOD_GUESS)
            or (came_laden and it.seat in (half.seat, None) and it.likely[0] not in taken)
        ]
        put = Move(took.t, half.seat, -took.track, UNKNOWN, True, took.place)
        if face := max(faces, key=lambda it: it.confidence, default=None):
            put = replace(put, t=face.t, card=face.likely[0], place=face.place)
        return replace(half, moves=(took, put)) if face or came_laden else half

    def remove(self, moves: Iterable[Move]) -> None:
        gone = tuple(moves)
        self.gone = (*self.gone, *gone)[-REMEMBERED:]
        self.pending = [it for it in self.pending if it not in gone]

    def rename(self, track: int, card: str) -> None:
        self.pending = [
            replace(it, card=card, guesses=()) if it.track == track else it for it in self.pending
        ]

    def retrack(self, old: int, new: int) -> None:
        self.pending = [replace(it, track=new) if it.track == old else it for it in self.pending]
