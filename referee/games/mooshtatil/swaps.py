"""Writing swaps: when they are whole, and in what order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from referee.desk import Desk, Memory
from referee.doubts import Doubts
from referee.games.mooshtatil.events import Nest, Pass, Resync, Swap
from referee.games.mooshtatil.fouls import MooshtatilFoul
from referee.games.mooshtatil.moves import Exchange, Move, Moves, net
from referee.games.mooshtatil.pairing import JITTER, TOGETHER_SECONDS, Pairing, Situation, pair_up
from referee.games.mooshtatil.quiet import LEEWAY_SECONDS, Quiet
from referee.games.mooshtatil.repairs import REPAIR_SECONDS, OpenFoul, Passed, Repairs
from referee.games.mooshtatil.state import HAND, Table
from referee.games.mooshtatil.suspects import Suspects, is_plain

LINGER_SECONDS = 1.2  # A hand that is still over the nest may move another card within this.
GONE_SECONDS = 0.8


class Swaps(Memory):
    def __init__(self, desk: Desk[Table], doubts: Doubts) -> None:
        self.desk = desk
        self.doubts = doubts
        self.moves = Moves()
        self.quiet = Quiet(desk)
        self.repairs = Repairs(desk)
        self.suspects = Suspects(desk, self.quiet)
        self.nest: dict[int, str] = {}  # What lies there now, by track.
        self.lift: Exchange | None = None  # A card that seemed to be lifted and put back, out of turn.
        self.jumped_in = False  # The last to swap was out of turn, and has not taken it back.

    @property
    def pairing(self) -> Pairing:
        moves = self.moves
        if not moves.pending:
            return Pairing(0.0)
        players = self.suspects.surprises_at(max(move.t for move in moves.pending))
        situation = Situation(
            self.desk.now,
            self._swap_seconds,
            players,
            frozenset(self.repairs.fouls),
            moves.reaches,
            moves.glimpses,
            tuple(self.quiet.swapped.items()),
        )
        return pair_up(tuple(moves.pending), situation)

    @property
    def swapping(self) -> set[str]:
        """Who is in the middle of a swap, in time or not."""
        return {it.seat for it in self.pairing.exchanges} | self.repairs.unfinished

    def tick(self, ending: bool = False) -> None:
        while exchange := self._next_to_write(ending):
            self._settle(exchange)
        for pair in self.pairing.undone:
            if ending or self._is_beyond_change(pair[1].t):
                self.moves.remove(pair)
                undone = Exchange(pair[1].seat or "", pair)
                self._note_lift(undone)
                if pair[0].seat == undone.seat in self.desk.state.turn and not pair[0].is_put:
                    self.quiet.note_lift(undone.seat, undone.began, undone.ended)

    def hurry(self) -> None:
        """Writes the swaps that are whole, by an arm that was seen."""
        for exchange in self.pairing.exchanges:
            is_seen = any(move.seat for move in exchange.moves)
            is_whole = not exchange.surplus and (len(exchange.took) == 1 or self._is_plain(exchange))
            if is_seen and is_whole and not self._takes_unwritten(exchange):
                self._settle(exchange)

    def close_unseen(self, t: float) -> None:
        """Another card is taken. A hand that left its own unseen, and went back before that, has finished."""
        for exchange in self.pairing.exchanges:
            if len(exchange.moves) == 1 and self.moves.has_left_a_card(exchange, before=t - GONE_SECONDS):
                self._settle(exchange)

    def take_out(self, moves: Sequence[Move]) -> None:
        """What else was made of the moves up to these is kept too, as part of its evidence goes."""
        pairing, ended = self.pairing, max((move.t for move in moves), default=0.0)
        self.moves.pending += pairing.unseen
        self.moves.remove([*moves, *(move for pair in pairing.undone if pair[0].t <= ended for move in pair)])

    def write_deal(self, t: float) -> tuple[str, Nest]:
        deal = Nest(tuple(self._nest_without(self.moves.pending)), t=self.desk.in_order(t))
        written = self.desk.write(deal), deal
        self.repairs.misdeal = written if len(deal.cards) != HAND else None
        return written

    @property
    def _swap_seconds(self) -> float:
        return float(self.desk.header.options["swap_seconds"])

    def _next_to_write(self, ending: bool) -> Exchange | None:
        exchanges = self.pairing.exchanges
        whole = [it for it in exchanges if self._is_whole(it)]
        ready = [it for it in whole if ending or self._is_beyond_change(it.ended)]
        # A card is in the nest once it is put down, so the swap that put it must come first in the record.
        for exchange in ready:
            if not self._takes_unwritten(exchange):
                return exchange
        if ready and (len(ready) == len(exchanges) or ending):
            return ready[0]
        halves = (it for it in exchanges if it not in whole)
        return next((it for it in halves if it.is_overdue(self.desk.now, self._swap_seconds)), None)

    def _is_plain(self, exchange: Exchange) -> bool:
        return is_plain(exchange, self.desk.state.nest)

    def _is_whole(self, exchange: Exchange) -> bool:
        return not exchange.surplus or self.repairs.mended_by(exchange) is not None

    def _is_beyond_change(self, ended: float) -> bool:
        """What the arms that were in go on to do may show that the moves were shared out wrongly."""
        if any(it.began < ended + LINGER_SECONDS and not self._is_whole(it) for it in self.pairing.exchanges):
            return self.desk.now - ended > self._swap_seconds
        is_watched = any(since <= ended for since in self.desk.arms.values())
        return self.desk.now - ended > (LINGER_SECONDS if is_watched else TOGETHER_SECONDS)

    def _takes_unwritten(self, exchange: Exchange) -> bool:
        others = (it for it in self.pairing.exchanges if it != exchange)
        unwritten = {move.track for it in others for move in it.put}
        return any(move.track in unwritten for move in exchange.took)

    def _settle(self, exchange: Exchange) -> None:
        exchange = self.moves.first_visit(exchange)
        self.take_out(exchange.moves)
        if len(exchange.moves) > 2:  # No foul rests on a snatch that nobody saw.
            exchange = replace(exchange, moves=tuple(it for it in exchange.moves if not it.is_inferred))
        self._write_lift(exchange)
        if foul := self.repairs.mended_by(exchange):
            exchange, self.jumped_in = self.repairs.mend(foul, exchange), False
            self.quiet.interrupt()
        exchange = self.moves.made_whole(exchange, self.quiet.swapped.get(exchange.seat, 0.0))
        exchange = self._with_hidden_card(exchange)
        may_be_same = len(exchange.moves) <= 2 and not any(it.is_brought for it in exchange.moves)
        if not net(exchange.moves) and may_be_same:
            may_be_repair = exchange.seat not in self.desk.state.turn and not self.quiet.is_calm
            if exchange.moves and not may_be_repair and self.suspects.is_in_turn(exchange):  # For its twin.
                self._write(exchange)
            elif exchange.moves:  # No foul, as the card may only have been lifted.
                self.quiet.restart(exchange.ended)
                self._note_lift(exchange)
        elif undone := self.repairs.undone_by(exchange, self._nest_without(self.moves.pending)):
            self.repairs.call_late(undone, exchange)
            self.quiet.interrupt()
        elif exchange.surplus and not self._is_surely_foul(exchange):
            self.repairs.mend_deal()
            self.repairs.stand_all()
            self._take_nest_as_it_lies(self._nest_without(self.moves.pending), exchange.ended)
        else:
            self._write(exchange)

    def _with_hidden_card(self, half: Exchange) -> Exchange:
        """A lone card was put for the one that is in the record and has never showed: it lay under a fan."""
        if len(half.moves) != 1 or not half.put or self.repairs.fouls:
            return half
        seen = Counter(self._nest_without((*self.moves.pending, *half.moves)))
        hidden = list((Counter(self.desk.state.nest) - seen).elements())
        if len(hidden) != 1 or seen.total() != HAND - 1:
            return half
        put = half.put[0]
        if put.card == hidden[0] and put.came <= JITTER:  # It is that card, and the fan has moved.
            return replace(half, moves=())
        return replace(
            half, moves=(put, replace(put, track=-put.track, card=hidden[0], is_put=False, guesses=()))
        )

    def _note_lift(self, exchange: Exchange) -> None:
        table, first = self.desk.state, exchange.moves[0]
        is_own = exchange.is_for_its_twin and first.seat == exchange.seat and not first.is_put
        if (
            is_own
            and exchange.seat not in table.turn
            and not self.quiet.is_over(exchange.began + LEEWAY_SECONDS)
        ):
            self.lift = exchange

    def _write_lift(self, then: Exchange) -> None:
        """It was a swap after all, if its player's next move is to swap that face for its twin again."""
        lift, self.lift = self.lift, None
        if lift and then.is_for_its_twin and then.ended - lift.ended <= REPAIR_SECONDS:
            is_again = (then.seat, then.took[0].card) == (lift.seat, lift.took[0].card)
            if is_again and lift.seat not in self.desk.state.turn and not self.desk.state.all_done:
                self._write(lift)

    def _is_surely_foul(self, half: Exchange) -> bool:
        """Not if no hand was seen to do it, or if it brings the nest back towards four.

        Among other swaps, which may have hidden the other half, the hand must have been seen to be empty.
        """
        if self.moves.was_crowded(half) and not self.moves.was_empty(half):
            return False
        count = len(self._nest_without(self.moves.pending))
        worse = abs(count - HAND) > abs(count - half.surplus - HAND)
        return (
            any(move.seat for move in half.moves) and worse and not all(move.guesses for move in half.moves)
        )

    def _write(self, exchange: Exchange) -> None:
        desk, player, players = self.desk, exchange.seat, self.suspects.of(exchange)
        self.repairs.play_on(exchange)
        if player not in desk.state.turn:
            self.quiet.write_dones(exchange.began + LEEWAY_SECONDS)
            if self.jumped_in and not desk.state.all_done:  # They have taken over: one call is enough.
                self.repairs.stand_all()
                desk.write(Pass(t=desk.in_order(exchange.began)))
        overlaps = self._takes_unwritten(exchange)
        took = tuple(move.card for move in exchange.took) if overlaps else self._as_recorded(exchange)
        put = tuple(move.card for move in exchange.put)
        swap = Swap(player, took, put, overlaps, t=desk.in_order(exchange.ended))
        foul, before = desk.foul(swap), desk.state.nest
        id = desk.write(swap, is_sure=self._is_plain(exchange))
        self.jumped_in = bool(
            foul and foul.foul is MooshtatilFoul.OUT_OF_TURN and not desk.state.sits_out(player)
        )
        if foul and foul.foul:
            self.repairs.fouls[player] = OpenFoul(id, swap, exchange, foul.foul)
            self.quiet.interrupt()
        self.repairs.passed = () if foul else (*self.repairs.passed[-1:], Passed(id, swap, before))
        self.quiet.note_swap(player, exchange.ended)
        for move in exchange.put:
            if move.guesses and move.track in self.nest:
                self.doubts.add(move.track, id, swap, move.guesses)
        self.suspects.ask(id, swap, players)

    def _as_recorded(self, exchange: Exchange) -> tuple[str, ...]:
        """The cards taken, which the camera saw leave the nest: if the record disagrees, it is corrected."""
        took = tuple(move.card for move in exchange.took)
        recorded = Counter(self.desk.state.nest)
        if Counter(took) <= recorded:
            return took
        self.repairs.stand_all()
        recorded = Counter(self.desk.state.nest)
        before = self._nest_without((*self.moves.pending, *exchange.moves))
        answered = list((recorded - Counter(before)).elements())
        if len(took) == len(answered) == 1 and exchange.took[0].guesses:
            return (answered[0],)
        self._take_nest_as_it_lies(before, exchange.began)
        return took

    def _nest_without(self, moves: Sequence[Move]) -> list[str]:
        cards = Counter(self.nest.values())
        cards.update(move.card for move in moves if not move.is_put)
        cards.subtract(move.card for move in moves if move.is_put)
        return list(cards.elements())

    def _take_nest_as_it_lies(self, cards: Sequence[str], t: float) -> None:
        if Counter(cards) != Counter(self.desk.state.nest):
            kind = Nest if len(cards) == HAND else Resync
            self.desk.write(kind(tuple(cards), t=self.desk.in_order(t)))
