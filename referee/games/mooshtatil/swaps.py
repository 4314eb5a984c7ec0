"""Writing swaps: when they are whole, in what order, and what became of a foul."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from referee.calls import Foul
from referee.desk import Desk, Memory
from referee.doubts import Doubts
from referee.games.mooshtatil.events import Nest, Pass, Resync, Swap
from referee.games.mooshtatil.moves import TOGETHER_SECONDS, UNKNOWN, Exchange, Move, Moves, net
from referee.games.mooshtatil.quiet import LEEWAY_SECONDS, Quiet
from referee.games.mooshtatil.state import HAND, Table
from referee.games.mooshtatil.suspects import LINGER_SECONDS, Suspects
from referee.journal import Void

REPAIR_SECONDS = 10.0  # A foul that others have played on from for this long is not going to be repaired.


@dataclass(frozen=True, slots=True)
class OpenFoul:
    id: str
    swap: Swap
    exchange: Exchange
    kind: Foul

    def net_of(self, exchange: Exchange) -> Exchange:
        return Exchange(self.swap.player, net((*self.exchange.moves, *exchange.moves)))

    def is_mended_by(self, exchange: Exchange) -> bool:
        """It is undone, or its missing half has come."""
        left = self.net_of(exchange)
        completes = self.kind is Foul.NEST_COUNT and len(left.took) == len(left.put) == 1
        if exchange.seat not in (self.swap.player, None):  # Anyone may put the very card back.
            return self.kind is Foul.NEST_COUNT and not left.moves
        return completes or not left.moves


class Swaps(Memory):
    def __init__(self, desk: Desk[Table], doubts: Doubts) -> None:
        self.desk = desk
        self.doubts = doubts
        self.moves = Moves()
        self.quiet = Quiet(desk)
        self.suspects = Suspects(desk, self.moves, self.quiet)
        self.nest: dict[int, str] = {}  # What lies there now, by track.
        self.fouls: dict[str, OpenFoul] = {}  # By player: neither repaired nor played on from yet.
        self.misdeal: tuple[str, Nest] | None = None  # Likewise.
        self.jumped_in = False  # The last to swap was out of turn, and has not taken it back.

    def tick(self, ending: bool = False) -> None:
        self.moves.give_stray_puts(self.desk.now)
        while exchange := self._next_to_write(ending):
            self.moves.remove(exchange.moves)
            self._settle(exchange)

    @property
    def swapping(self) -> set[str | None]:
        """Who is in the middle of a swap, in time or not."""
        recent = (it for it in self.fouls.values() if self.desk.now - it.exchange.ended <= REPAIR_SECONDS)
        return {move.seat for move in self.moves.pending} | {
            it.swap.player for it in recent if it.exchange.surplus
        }

    def hurry(self) -> None:
        """Writes the swaps of one card for one, by an arm that was seen."""
        for exchange in self.moves.exchanges():
            is_plain = exchange.seat and len(exchange.took) == len(exchange.put) == 1
            if is_plain and not self._takes_unwritten(exchange) and not self._is_contested(exchange):
                self.moves.remove(exchange.moves)
                self._settle(exchange)

    def write_deal(self, t: float) -> tuple[str, Nest]:
        deal = Nest(tuple(self.nest.values()), t=self.desk.in_order(t))
        written = self.desk.write(deal), deal
        self.misdeal = written if len(deal.cards) != HAND else None
        return written

    def stand_all(self) -> None:
        self._stand_misdeal()
        for player in list(self.fouls):
            self._stand(player)

    @property
    def _swap_seconds(self) -> float:
        return float(self.desk.header.options["swap_seconds"])

    def _next_to_write(self, ending: bool) -> Exchange | None:
        now, exchanges = self.desk.now, self.moves.exchanges()
        whole = [it for it in exchanges if not it.surplus or self._undoes_foul(it)]
        ready = [it for it in whole if ending or self._is_finished(it)]
        # A card is in the nest once it is put down, so the swap that put it must come first in the record.
        for exchange in ready:
            if not self._takes_unwritten(exchange):
                return exchange
        if ready and (len(ready) == len(exchanges) or ending):
            return ready[0]
        halves = [it for it in exchanges if it not in whole]
        for half in halves:
            if now - half.ended > self._swap_seconds:
                return self._with_other_half(half, halves)
        return None

    def _is_finished(self, exchange: Exchange) -> bool:
        is_still_in = self.desk.arms.get(exchange.seat or "", inf) <= exchange.ended or not exchange.seat
        waits = is_still_in or self._is_contested(exchange)
        return self.desk.now - exchange.ended > (LINGER_SECONDS if waits else TOGETHER_SECONDS)

    def _is_contested(self, exchange: Exchange) -> bool:
        """A part of it may be a partner's, whose arm was in too."""
        return any(it.rival in self.desk.state.turn and it.rival in it.arms for it in exchange.moves)

    def _takes_unwritten(self, exchange: Exchange) -> bool:
        unwritten = {move.track for move in self.moves.pending if move.is_put and move not in exchange.moves}
        return any(move.track in unwritten for move in exchange.took)

    def _undoes_foul(self, exchange: Exchange) -> bool:
        return any(foul.is_mended_by(exchange) for foul in self.fouls.values())

    def _with_other_half(self, half: Exchange, halves: Sequence[Exchange]) -> Exchange:
        """If another seat's half fills the nest again, two crossing arms were mistaken for each other.

        Unless that seat came twice: first to grab a card that never rested, and then to put its own.
        """
        others = [it for it in halves if it.surplus == -half.surplus]
        if not others:
            return half
        other = min(others, key=lambda it: abs(it.ended - half.ended))
        if (
            len(half.moves) == len(half.took) == 1
            and half.seat
            and self.moves.came_twice(other.seat, half.ended)
        ):
            t, taken = self.moves.reaches[other.seat or ""][0], half.took[0]
            put = replace(taken, t=t, track=-taken.track, card=UNKNOWN, is_put=True, guesses=())
            self.moves.pending += [put, replace(put, seat=other.seat, is_put=False)]
            return Exchange(half.seat, (taken, put))
        return Exchange(None, (*half.moves, *other.moves))

    def _settle(self, exchange: Exchange) -> None:
        exchange = self._after_repair(exchange)
        if not net(exchange.moves) and len(exchange.moves) <= 2:
            may_be_repair = exchange.seat not in self.desk.state.turn and not self.quiet.is_calm
            if exchange.moves and not may_be_repair and self.suspects.is_in_turn(exchange):  # For its twin.
                self._write(exchange)
            elif exchange.moves:  # No foul, as the card may only have been lifted.
                self.quiet.restart(exchange.ended)
            return
        if len(exchange.took) > 1 and not exchange.surplus and len({it.seat for it in exchange.moves}) > 1:
            for swap in exchange.by_player():
                self._settle(swap)
        elif partner := self.suspects.partner_in(exchange):
            first, second = exchange.by_place()
            self._write(Exchange(exchange.seat, first), [exchange.seat or partner, partner])
            self._write(Exchange(partner, second), [partner, exchange.seat or partner])
        elif exchange.surplus and not self._is_surely_foul(exchange):
            if self.misdeal:
                self.desk.repaired.append(self.misdeal[0])
                self.misdeal = None
            self.stand_all()
            self._take_nest_as_it_lies(self._nest_without(self.moves.pending), exchange.ended)
        else:
            self._write(exchange)

    def _after_repair(self, exchange: Exchange) -> Exchange:
        """What is left to write, once the part of the exchange that puts a foul right is taken out."""
        for player, foul in self.fouls.items():
            if foul.is_mended_by(exchange):
                left = foul.net_of(exchange)
                del self.fouls[player]
                if exchange.ended - foul.exchange.ended <= self._swap_seconds and foul.exchange.surplus:
                    self.desk.edits.append(Void(foul.id))  # It was in time, and the camera was late.
                else:
                    self.desk.repaired.append(foul.id)
                self.jumped_in = False
                self.quiet.interrupt()
                return replace(left, moves=tuple(replace(move, t=exchange.ended) for move in left.moves))
        return exchange

    def _is_surely_foul(self, half: Exchange) -> bool:
        """Not if no hand was seen to do it, or if it brings the nest back towards four."""
        count = len(self._nest_without(self.moves.pending))
        worse = abs(count - HAND) > abs(count - half.surplus - HAND)
        return half.seat is not None and worse and not all(move.guesses for move in half.moves)

    def _write(self, exchange: Exchange, suspects: Sequence[str] = ()) -> None:
        desk = self.desk
        players = suspects or self.suspects.of(exchange)
        player = players[0]
        self._play_on(player, exchange)
        if player not in desk.state.turn:
            self.quiet.write_dones(exchange.began + LEEWAY_SECONDS)
            if (
                self.jumped_in and not desk.state.all_done
            ):  # The other side has taken over: one call is enough.
                self.stand_all()
                desk.write(Pass(t=desk.in_order(exchange.began)))
        overlaps = self._takes_unwritten(exchange)
        took = tuple(move.card for move in exchange.took) if overlaps else self._as_recorded(exchange)
        put = tuple(move.card for move in exchange.put)
        swap = Swap(player, took, put, overlaps, t=desk.in_order(exchange.ended))
        foul = desk.foul(swap)
        id = desk.write(swap)
        self.jumped_in = bool(foul and foul.foul is Foul.OUT_OF_TURN and not desk.state.sits_out(player))
        if foul and foul.foul:
            self.fouls[player] = OpenFoul(id, swap, exchange, foul.foul)
            self.quiet.interrupt()
        self.quiet.note_swap(player, exchange.ended)
        for move in exchange.put:
            if move.guesses and move.track in self.nest:
                self.doubts.add(move.track, id, swap, move.guesses)
        self.suspects.ask(id, swap, players)

    def _play_on(self, player: str, exchange: Exchange) -> None:
        self._stand_misdeal()
        taken = {move.track for move in exchange.took}
        for offender, foul in list(self.fouls.items()):
            builds_on_it = offender == player or any(move.track in taken for move in foul.exchange.put)
            if builds_on_it or exchange.ended - foul.exchange.ended > REPAIR_SECONDS:
                self._stand(offender)

    def _stand_misdeal(self) -> None:
        if self.misdeal:
            self.desk.let_stand(*self.misdeal)
            self.misdeal = None

    def _stand(self, player: str) -> None:
        foul = self.fouls.pop(player)
        self.desk.let_stand(foul.id, foul.swap)

    def _as_recorded(self, exchange: Exchange) -> tuple[str, ...]:
        """The cards taken, which the camera saw leave the nest: if the record disagrees, it is corrected."""
        took = tuple(move.card for move in exchange.took)
        recorded = Counter(self.desk.state.nest)
        if Counter(took) <= recorded:
            return took
        self.stand_all()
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
