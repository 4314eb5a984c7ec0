"""The halves of swaps: cards taken from the nest and put in it, until they add up to a swap."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, product

from referee.desk import Memory, apart
from referee.games.mooshtatil.nest import STACKED
from referee.sightings import Place

# Two cards that move together are seen within this of each other; two swaps by one hand take longer.
TOGETHER_SECONDS = 0.35
ONE_HAND_SECONDS = 0.32  # From a card to the next.
TAKING_SECONDS = 1.2  # From putting a card to taking one.
UNKNOWN = "unknown"  # The name of a card that resembles nothing taught, or was never seen.
UNMOVED = 0.06  # Card widths. No hand puts a card back so exactly: it was only hidden.


@dataclass(frozen=True, slots=True)
class Move:
    t: float
    seat: str | None
    track: int
    card: str  # Its best guess, if it has no name.
    is_put: bool
    place: Place
    guesses: tuple[str, ...] = ()  # Empty when the name is sure.
    arms: tuple[str, ...] = ()  # Those that were in.
    came_in: float = 0.0  # When this one did.
    rival: str | None = None  # The seat that fits it nearly as well.

    def misfit(self, player: str) -> int:
        return 0 if player == self.seat else 1 if player == self.rival else 2 if player in self.arms else 3


@dataclass(frozen=True, slots=True)
class Exchange:
    """One seat's moves."""

    seat: str | None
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

    def by_place(self) -> list[tuple[Move, Move]]:
        """Each card taken, with one that was put: first those that filled the very gap."""
        pairs: list[tuple[Move, Move]] = []
        for took, put in sorted(
            product(self.took, self.put),
            key=lambda it: apart(it[0].place, it[1].place) > STACKED or it[1].t < it[0].t,
        ):
            if not any(took in pair or put in pair for pair in pairs):
                pairs.append((took, put))
        return sorted(pairs, key=lambda pair: max(move.t for move in pair))

    def by_player(self) -> "list[Exchange]":
        """Of swaps that arms which crossed made at once: each to another player, if there are enough."""
        pairs, seats = self.by_place(), list(dict.fromkeys(it.seat for it in self.moves if it.seat))

        def misfit(players: tuple[str, ...]) -> int:
            return sum(move.misfit(it) for it, pair in zip(players, pairs, strict=True) for move in pair)

        best = min(permutations(seats, len(pairs)), key=misfit, default=None)
        players = best or [took.seat or put.seat for took, put in pairs]
        return [Exchange(player, pair) for player, pair in zip(players, pairs, strict=True)]

    @property
    def needs_two_hands(self) -> bool:
        """Whether cards were moved at two places, in less time than one hand needs."""
        moves = sorted(self.moves, key=lambda move: move.t)
        return any(
            later.t - earlier.t < ONE_HAND_SECONDS and apart(earlier.place, later.place) > 2 * STACKED
            for earlier, later in pairwise(moves)
        )

    @property
    def began(self) -> float:
        return min(move.t for move in self.moves)

    @property
    def ended(self) -> float:
        return max(move.t for move in self.moves)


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
    def __init__(self) -> None:
        self.pending: list[Move] = []
        self.reaches: dict[str, tuple[float, ...]] = {}  # Each seat's latest two.

    def note_reach(self, seat: str, t: float) -> None:
        self.reaches[seat] = (*self.reaches.get(seat, ())[-1:], t)

    def came_twice(self, seat: str | None, since: float) -> bool:
        return sum(t > since for t in self.reaches.get(seat or "", ())) > 1

    def add(self, move: Move) -> None:
        """A move that undoes another by the same hand, or by an unknown one, leaves nothing."""
        for earlier in reversed(self.pending):
            same_card = earlier.card == move.card if move.is_put else earlier.track == move.track
            same_hand = earlier.seat == move.seat or None in (earlier.seat, move.seat)
            same_hand |= move.is_put and apart(earlier.place, move.place) < UNMOVED / 2
            if same_card and same_hand and earlier.is_put != move.is_put and not self._is_swap(earlier, move):
                if not (giver := self._made_room_for(earlier, move)):
                    self.pending.remove(earlier)
                    return
                self.pending[self.pending.index(earlier)] = replace(earlier, seat=giver)
                break
        self.pending.append(move)

    def _made_room_for(self, put: Move, taking: Move) -> str | None:
        """Who had just taken a card from that place, and put none: this is theirs, and was snatched."""
        if not (put.is_put and taking.seat):
            return None
        halves = [it for it in self.exchanges() if len(it.moves) == len(it.took) == 1]
        fits = (
            it.seat
            for it in halves
            if it.seat != taking.seat
            and 0 < put.t - it.ended < 4 * TOGETHER_SECONDS
            and apart(it.took[0].place, put.place) < STACKED
        )
        return next(fits, None)

    def _is_swap(self, earlier: Move, move: Move) -> bool:
        """A card may be swapped for its twin, and an unknown hand may be another player's, in mid-swap."""
        if earlier.seat == move.seat:
            is_other_card = move.came_in > earlier.t or apart(earlier.place, move.place) > UNMOVED
            return bool(move.seat) and move.is_put and is_other_card and move.t - earlier.t > TOGETHER_SECONDS
        if move.is_put and apart(earlier.place, move.place) < UNMOVED:
            return False
        others = [it for it in self.pending if it is not earlier and it.seat in (earlier.seat, move.seat)]
        return any(it.seat is not None and it.is_put != earlier.is_put for it in others)

    def remove(self, moves: Iterable[Move]) -> None:
        """What `exchanges` made of mistaken arms is kept, as half of the evidence goes."""
        gone, seats = set(moves), {move: it.seat for it in self.exchanges() for move in it.moves if move.seat}
        self.pending = [replace(it, seat=seats.get(it)) for it in self.pending if it not in gone]

    def give_stray_puts(self, now: float) -> None:
        """Whoever puts first takes at once. A card that was only put is half of a partner's swap."""
        halves = [it.moves[0] for it in self.exchanges() if len(it.moves) == 1]
        for put, take in permutations(halves, 2):
            is_stray = put.is_put and now - put.t > TAKING_SECONDS and put in self.pending
            if is_stray and not take.is_put and take.seat and put.rival == take.seat:
                self.pending[self.pending.index(put)] = replace(put, seat=take.seat, rival=put.seat)

    def rename(self, track: int, card: str) -> None:
        self.pending = [
            replace(it, card=card, guesses=()) if it.track == track else it for it in self.pending
        ]

    def retrack(self, old: int, new: int) -> None:
        self.pending = [replace(it, track=new) if it.track == old else it for it in self.pending]

    def exchanges(self) -> list[Exchange]:
        """By seat, oldest first. A move by an unknown hand goes to the swap that lacks just such a half."""
        by_seat: dict[str | None, list[Move]] = {}
        for move in self.pending:
            if move.seat:
                by_seat.setdefault(move.seat, []).append(move)
        for move in self.pending:
            if not move.seat:
                wanted = -1 if move.is_put else 1
                lacking = [it for it, its in by_seat.items() if Exchange(it, tuple(its)).surplus * wanted > 0]
                lacking = [it for it in lacking if it in (*move.arms, move.rival) or not move.arms]
                seat = min(lacking, key=lambda it: abs(by_seat[it][-1].t - move.t), default=None)
                by_seat.setdefault(seat, []).append(move)
        _even_out(by_seat)
        exchanges = [part for seat, moves in by_seat.items() for part in _one_by_one(seat, moves)]
        return sorted(exchanges, key=lambda exchange: exchange.ended)


def _even_out(by_seat: dict[str | None, list[Move]]) -> None:
    """Where one seat has a move too many and an arm beside it lacks just that one, they were mistaken."""
    for (long, its), (short, other) in permutations(by_seat.items(), 2):
        if len(its) != 3 or len(other) != 1 or not short:
            continue
        own, at_once = other[0], len(_one_by_one(long, its)) == 1
        spare = [it for it in its if it.is_put != own.is_put and it.misfit(short) <= 1 + at_once]
        if spare and sum(it.is_put == own.is_put for it in its) == 1:
            move = min(spare, key=lambda it: it.misfit(short) + apart(it.place, own.place))
            its.remove(move)
            other.append(move)


def _one_by_one(seat: str | None, moves: list[Move]) -> list[Exchange]:
    """Splits a seat's moves after each finished swap. Moves by unknown hands are never a multi-swap."""
    parts: list[list[Move]] = [[]]
    for move in sorted(moves, key=lambda move: move.t):
        so_far = Exchange(seat, tuple(parts[-1]))
        if so_far.moves and not so_far.surplus and (seat is None or move.t - so_far.ended > TOGETHER_SECONDS):
            parts.append([])
        parts[-1].append(move)
    exchanges = [Exchange(seat, tuple(part)) for part in parts]
    if seat is None:
        pairs = [it for it in exchanges if not it.surplus]
        singles = [Exchange(None, pair) for it in pairs for pair in zip(it.took, it.put, strict=True)]
        return singles + [it for it in exchanges if it.surplus]
    return exchanges
