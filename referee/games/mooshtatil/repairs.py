"""What becomes of a foul at the nest: it is put right, or play goes on from it and it stands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.calls import Foul
from referee.desk import Desk, Memory
from referee.games.mooshtatil import surprises
from referee.games.mooshtatil.events import Nest, Swap
from referee.games.mooshtatil.fouls import MooshtatilFoul
from referee.games.mooshtatil.moves import Exchange, net
from referee.games.mooshtatil.pairing import misfit
from referee.games.mooshtatil.state import Table
from referee.journal import Replace, Void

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
        if self.exchange.is_for_its_twin and exchange.is_for_its_twin:
            return exchange.seat == self.swap.player and exchange.took[0].card in self.swap.put
        completes = self.kind is MooshtatilFoul.NEST_COUNT and len(left.took) == len(left.put) == 1
        if exchange.seat != self.swap.player:  # Anyone may put the very card back.
            was_theirs = all(misfit(it, exchange.seat) < surprises.NEIGHBOUR for it in self.exchange.moves)
            return (self.kind is MooshtatilFoul.NEST_COUNT or was_theirs) and not left.moves
        return completes or not left.moves or left.is_for_its_twin


@dataclass(frozen=True, slots=True)
class Passed:
    """A swap that was written as legal."""

    id: str
    swap: Swap
    nest: tuple[str, ...]  # Before it.


class Repairs(Memory):
    def __init__(self, desk: Desk[Table]) -> None:
        self.desk = desk
        self.fouls: dict[str, OpenFoul] = {}  # By player: neither repaired nor played on from yet.
        self.misdeal: tuple[str, Nest] | None = None  # Likewise.
        self.passed: tuple[Passed, ...] = ()  # The last two.

    @property
    def unfinished(self) -> set[str]:
        """Who has lately made half of a swap."""
        recent = (it for it in self.fouls.values() if self.desk.now - it.exchange.ended <= REPAIR_SECONDS)
        return {it.swap.player for it in recent if it.exchange.surplus}

    def mended_by(self, exchange: Exchange) -> OpenFoul | None:
        return next((it for it in self.fouls.values() if it.is_mended_by(exchange)), None)

    def mend(self, foul: OpenFoul, exchange: Exchange) -> Exchange:
        """What is left to write, once the part of the exchange that puts the foul right is taken out."""
        del self.fouls[foul.swap.player]
        is_prompt = exchange.ended - foul.exchange.ended <= float(self.desk.header.options["swap_seconds"])
        if is_prompt and foul.exchange.surplus:
            self.desk.edits.append(Void(foul.id))  # It was in time, and the camera was late.
        else:
            self.desk.repaired.append(foul.id)
        left = foul.net_of(exchange)
        moves = () if left.is_for_its_twin else left.moves
        return replace(left, moves=tuple(replace(move, t=exchange.ended) for move in moves))

    def undone_by(self, exchange: Exchange, nest: Sequence[str]) -> tuple[Passed, ...]:
        """A swap of two may pass for one swap, or for two neighbours'. Its undoing shows what it was."""
        if not (len(exchange.took) == len(exchange.put) > 1 and net(exchange.moves)):
            return ()
        for undone in filter(None, (self.passed[-1:], self.passed)):
            is_own = any(it.swap.player == exchange.seat for it in undone)
            is_prompt = exchange.ended - (undone[0].swap.t or 0) <= REPAIR_SECONDS
            if is_own and is_prompt and Counter(undone[0].nest) == Counter(nest):
                return undone
        return ()

    def call_late(self, undone: Sequence[Passed], undoing: Exchange) -> None:
        desk, last = self.desk, undone[-1]
        took, put = (tuple(move.card for move in half) for half in (undoing.put, undoing.took))
        desk.edits += [Void(it.id) for it in undone[:-1]]
        desk.edits.append(Replace(last.id, Swap(undoing.seat, took, put, t=last.swap.t)))
        desk.repaired.append(last.id)
        desk.state, self.passed = replace(desk.state, nest=undone[0].nest), ()

    def mend_deal(self) -> None:
        if self.misdeal:
            self.desk.repaired.append(self.misdeal[0])
            self.misdeal = None

    def stand_all(self) -> None:
        self._stand_misdeal()
        for player in list(self.fouls):
            self._stand(player)

    def play_on(self, exchange: Exchange) -> None:
        self._stand_misdeal()
        taken = {move.track for move in exchange.took}
        for offender, foul in list(self.fouls.items()):
            builds_on_it = offender == exchange.seat or any(move.track in taken for move in foul.exchange.put)
            if builds_on_it or exchange.ended - foul.exchange.ended > REPAIR_SECONDS:
                self._stand(offender)

    def _stand_misdeal(self) -> None:
        if self.misdeal:
            self.desk.let_stand(*self.misdeal)
            self.misdeal = None

    def _stand(self, player: str) -> None:
        foul, table = self.fouls.pop(player), self.desk.state
        self.desk.let_stand(foul.id, foul.swap)
        if self.desk.state.side != table.side:  # The side was done only afterwards: it took no turn over.
            self.desk.state = replace(
                self.desk.state, side=table.side, done=table.done, swapped=table.swapped
            )
