"""Whose each move was, and which make a swap: the least surprising way to share them all out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, pairwise
from math import inf
from operator import attrgetter, itemgetter

from referee.desk import apart
from referee.games.mooshtatil import surprises
from referee.games.mooshtatil.moves import UNKNOWN, Exchange, Move
from referee.games.mooshtatil.nest import STACKED
from referee.games.mooshtatil.state import HAND
from referee.sightings import Glimpsed

# Two cards that move together are seen within this of each other; two swaps by one hand take longer.
TOGETHER_SECONDS = 0.35
SOON_SECONDS = 1.0
HIDING_SECONDS = 0.15  # No hand lifts a card and puts it back in less.
ONE_HAND_SECONDS = 0.28  # From a card to the next.
PUTTING_SECONDS, TAKING_SECONDS = 2.0, 0.9  # From taking a card to putting one, and the other way round.
BURNING_SECONDS = 2.5  # By then, cards that were gathered have been written as burnt.
SNATCH_SECONDS = 0.8  # The least from making room for a card to its snatcher's putting another there.
UNMOVED = 0.06  # Card widths. No hand puts a card back so exactly: it was only hidden.
JITTER = 0.25  # Card widths that a card may seem to come, though it has not moved.
FLIGHT = 2.5  # Card widths from its place, within which a card is glimpsed.
A_FAIR_GUESS = 0.3
MOST_WAYS, MOST_UNDONE = 150, 4


@dataclass(frozen=True, slots=True)
class Situation:
    now: float
    swap_seconds: float
    players: tuple[tuple[str, float], ...]  # How surprising a swap by each would be.
    offenders: frozenset[str]  # They have a foul to put right, however odd that looks.
    reaches: tuple[tuple[float, str], ...]
    glimpses: tuple[Glimpsed, ...]
    swapped: tuple[tuple[str, float], ...]  # When each last did, as far as is written.


@dataclass(frozen=True, slots=True)
class Pairing:
    surprise: float
    exchanges: tuple[Exchange, ...] = ()  # Oldest first.
    undone: tuple[tuple[Move, Move], ...] = ()
    unseen: tuple[Move, ...] = ()  # Those of the exchanges' moves that are only inferred.


@lru_cache(maxsize=8)
def pair_up(moves: tuple[Move, ...], situation: Situation) -> Pairing:
    best = Pairing(inf)
    for guess, kept in _what_was_play(sorted(moves, key=attrgetter("t")), situation):
        for who, seats in _ways_to_share(kept, situation) if guess.surprise < best.surprise else ():
            surprise, exchanges = guess.surprise + who, []
            if surprise >= best.surprise:
                break
            surprise += _split_arms(kept, seats)
            for seat in dict.fromkeys(seats):
                own = tuple(move for move, its in zip(kept, seats, strict=True) if its == seat)
                how, parts = _one_by_one(seat, own, situation)
                surprise += how + _haste(own[0].t - dict(situation.swapped).get(seat, -inf))
                exchanges += parts
            if surprise < best.surprise:
                exchanges.sort(key=attrgetter("ended"))
                best = replace(guess, surprise=surprise, exchanges=tuple(exchanges))
    return best


def misfit(move: Move, player: str) -> float:
    if player == move.seat:
        return 0.0
    if move.seat is None:
        return surprises.UNSEEN_ARM_IN if player in move.arms else surprises.UNSEEN_ARM_OUT
    ruled_out = surprises.OTHER_ARM_IN if player in move.arms else surprises.OTHER_ARM_OUT
    return min(dict(move.rivals).get(player, inf) * surprises.RIVAL, ruled_out)


def _what_was_play(moves: list[Move], situation: Situation) -> Iterator[tuple[Pairing, list[Move]]]:
    """The moves, less some that undo each other, and perhaps with a snatch that was not seen."""
    undoings = [(_undoing(*pair, moves), pair) for pair in combinations(moves, 2)]
    undoings = sorted((it for it in undoings if it[0] < inf), key=itemgetter(0))[:MOST_UNDONE]
    for count in range(len(undoings), -1, -1):
        for chosen in combinations(undoings, count):
            kept = [move for move in moves if not any(move in pair for _, pair in chosen)]
            if len(kept) > len(moves) - 2 * count:
                continue
            guess = Pairing(sum(it for it, _ in chosen), undone=tuple(pair for _, pair in chosen))
            yield guess, kept
            for surprise, unseen in _snatches(kept, situation):
                snatch = replace(guess, surprise=guess.surprise + surprise, unseen=unseen)
                yield snatch, sorted([*kept, *unseen], key=attrgetter("t"))


def _undoing(first: Move, then: Move, moves: Sequence[Move]) -> float:
    if first.is_put == then.is_put or (
        first.track != then.track if first.is_put else first.card != then.card
    ):
        return inf
    moved, is_brief = apart(first.place, then.place), then.t - first.t < HIDING_SECONDS
    is_one_hand = first.seat == then.seat or None in (first.seat, then.seat)
    if first.is_put:
        if first.guesses and not first.is_brought:
            return surprises.CHANGED_MIND
        is_vague = first.guesses or then.t - first.t < TOGETHER_SECONDS / 4
        two_hands = surprises.PASSED_OVER if is_vague else surprises.TWO_HANDS_UNDO
        return surprises.CHANGED_MIND if is_one_hand else two_hands
    has_just_landed = any(
        it.is_put and it.track == first.track and first.t - it.t < TOGETHER_SECONDS for it in moves
    )
    if has_just_landed and then.t - first.t < SNATCH_SECONDS and moved < 2 * STACKED:  # It slid on.
        return surprises.CHANGED_MIND
    if (moved > UNMOVED or then.came_in > first.t) and _held_with_another(first, then, moves):
        return surprises.ONE_OF_TWO_PUT_BACK
    if then.is_brought:  # More likely, that is its twin.
        return surprises.TWO_HANDS_UNDO
    never_left = then.came_in <= first.t or first.seat != then.seat
    is_still = (moved < UNMOVED and never_left) or (is_one_hand and is_brief)
    if (is_still and not (then.came > JITTER and is_one_hand)) or None in (first.seat, then.seat):
        return surprises.ONLY_HIDDEN
    meanwhile = [it for it in moves if it.seat == first.seat and first.t < it.t < then.t]
    held_two = moved > STACKED and len({it.is_put for it in meanwhile}) == 2
    if (meanwhile and not never_left) or held_two or not is_one_hand:
        return surprises.TWO_HANDS_UNDO
    return surprises.CHANGED_MIND + surprises.OTHER_GAP * (moved > STACKED)


def _held_with_another(took: Move, put: Move, moves: Sequence[Move]) -> bool:
    """One seat took two cards before it put any, and then put two. Not if this one was only pushed aside."""
    own = [it for it in moves if it.seat == took.seat and not it.guesses]
    is_two_for_two = [it.is_put for it in own] == [False, False, True, True] and took in own and put in own
    was_carried = put.is_brought or own[1:3] != [took, put]
    return is_two_for_two and was_carried and put.t - took.t > SOON_SECONDS


def _snatches(moves: list[Move], situation: Situation) -> Iterator[tuple[float, tuple[Move, Move]]]:
    """One made room for a card and put it there, and another grabbed it and then put their own."""
    for took, put in combinations(moves, 2):
        is_late = put.t - took.t > SNATCH_SECONDS and put.is_put and not took.is_put
        if not (is_late and took.seat and put.seat) or took.seat == put.seat:
            continue
        reaches = [t for t, seat in situation.reaches if seat == put.seat and took.t < t < put.t]
        faces = [
            it
            for it in situation.glimpses
            if took.t < it.t < put.t - TOGETHER_SECONDS and apart(it.place, took.place) < FLIGHT
            if it.confidence > A_FAIR_GUESS
            and (it.seat == took.seat or it.likely[0] not in (move.card for move in moves))
            and (it.likely[0] != took.card or it.t - took.t > SNATCH_SECONDS)
        ]
        face = max(faces, key=attrgetter("confidence"), default=None)
        t = face.t if face else (took.t + put.t) / 2
        card = Move(t, took.seat, -took.track, face.likely[0] if face else UNKNOWN, True, took.place)
        grabbed = replace(card, t=t + TOGETHER_SECONDS / 2, seat=put.seat, is_put=False)
        signs = surprises.CAME_TWICE * (len(reaches) > 1) + surprises.FACE_SHOWED * bool(face)
        yield surprises.SNATCH + signs, (card, grabbed)


def _ways_to_share(moves: Sequence[Move], situation: Situation) -> list[tuple[float, tuple[str, ...]]]:
    """A seat for each move, the likeliest first."""
    players = [
        player
        for player, _ in situation.players
        if any(misfit(move, player) < surprises.OTHER_ARM_IN for move in moves)
    ]
    ways: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
    for move in moves:
        misfits = {player: misfit(move, player) for player in players}
        ways = [(so_far + it, (*seats, player)) for so_far, seats in ways for player, it in misfits.items()]
        ways = sorted(ways, key=itemgetter(0))[:MOST_WAYS]
    return ways


def _split_arms(moves: Sequence[Move], seats: Sequence[str]) -> float:
    """What seemed to be one arm's moves go to two players, though no arm of the other was seen."""
    visits: dict[object, set[str]] = {}
    for move, seat in zip(moves, seats, strict=True):
        if move.seat and (seat == move.seat or seat not in move.arms):
            visits.setdefault((move.seat, move.came_in), set()).add(seat)
    return surprises.TWO_ARMS_AS_ONE * sum(len(players) - 1 for players in visits.values())


def _one_by_one(seat: str, moves: tuple[Move, ...], situation: Situation) -> tuple[float, list[Exchange]]:
    """Splits one player's moves into exchanges. Only the last may be unfinished."""
    whole = Exchange(seat, moves)
    best = _exchange(whole, situation), [whole]
    for count in range(2, len(moves), 2):
        if not (first := Exchange(seat, moves[:count])).surplus:
            pause, (later, parts) = moves[count].t - first.ended, _one_by_one(seat, moves[count:], situation)
            surprise = _exchange(first, situation) + later + _haste(pause)
            return min(best, (surprise, [first, *parts]), key=itemgetter(0))
    return best


def _exchange(exchange: Exchange, situation: Situation) -> float:
    took, put, moves = len(exchange.took), len(exchange.put), exchange.moves
    is_one_hand = all(
        not it.guesses and misfit(it, exchange.seat) < surprises.NEIGHBOUR for it in exchange.put
    )
    if max(took, put) >= HAND - 1 and not min(took, put) and is_one_hand:
        is_no_burn = took and situation.now - exchange.ended > BURNING_SECONDS
        return surprises.NEST_COUNT * took if is_no_burn else surprises.GATHERING
    if len({move.track for move in moves}) < len(moves):
        return surprises.OWN_CARD_TAKEN + surprises.NEST_COUNT * abs(exchange.surplus)
    surprise = sum(_step(*pair) for pair in pairwise(moves))
    surprise += surprises.OTHER_GAP * (apart(moves[0].place, moves[-1].place) > STACKED)
    surprise += surprises.MULTI_SWAP * (sum(one.is_put != other.is_put for one, other in pairwise(moves)) > 1)
    if exchange.seat in situation.offenders:
        return surprise + surprises.UNDER_WAY * abs(exchange.surplus)
    surprise += dict(situation.players)[exchange.seat] + surprises.MULTI_SWAP * (max(took, put) - 1)
    surprise += surprises.AMONG_OTHERS * (max(took, put) > 1 and exchange.is_among_others)
    if exchange.surplus:
        usual = TAKING_SECONDS if exchange.surplus > 0 else PUTTING_SECONDS
        overdue = (situation.now - exchange.ended - usual) / max(situation.swap_seconds - usual, 1)
        surprise += surprises.UNDER_WAY + surprises.NEST_COUNT * min(max(overdue, 0), 1)
    return surprise


def _haste(pause: float) -> float:
    """Between two swaps by one player."""
    haste = surprises.AGAIN_AT_ONCE if pause <= TOGETHER_SECONDS else surprises.AGAIN_SOON
    return haste * (pause < SOON_SECONDS)


def _step(first: Move, then: Move) -> float:
    """From one of a player's moves to the next."""
    seconds, is_elsewhere = then.t - first.t, apart(first.place, then.place) > STACKED
    late = max(seconds - (TAKING_SECONDS if first.is_put else PUTTING_SECONDS), 0)
    return surprises.DAWDLING * late + surprises.BOTH_HANDS * (is_elsewhere and seconds < ONE_HAND_SECONDS)
