"""Who may be swapping, and the question when no hand was seen."""

from collections.abc import Sequence
from dataclasses import replace

from referee import messages as every_game
from referee.calls import say
from referee.desk import Desk, Memory
from referee.games.mooshtatil import messages, surprises
from referee.games.mooshtatil.events import Swap
from referee.games.mooshtatil.moves import Exchange
from referee.games.mooshtatil.pairing import misfit
from referee.games.mooshtatil.quiet import LEEWAY_SECONDS, Quiet
from referee.games.mooshtatil.state import Table
from referee.journal import Replace
from referee.questions import Answer


def is_plain(exchange: Exchange, nest: Sequence[str]) -> bool:
    """One arm alone was in, so nothing that is still to be reported could excuse it."""
    seat, near = exchange.seat, {*nest, *(move.card for move in exchange.took)}
    is_alone = all(it.seat == seat and set(it.arms) <= {seat} and not it.guesses for it in exchange.moves)
    may_be_gathering = any(move.card in near and not move.is_brought for move in exchange.put)
    return is_alone and not (exchange.surplus or may_be_gathering)


class Suspects(Memory):
    def __init__(self, desk: Desk[Table], quiet: Quiet) -> None:
        self.desk = desk
        self.quiet = quiet
        self.question: str | None = None

    def surprises_at(self, t: float) -> tuple[tuple[str, float], ...]:
        """Of a swap by each player."""
        table, is_over = self.desk.state, self.quiet.is_over(t)
        in_turn = surprises.SWAPS_WHEN_DONE if table.all_done else 0.0
        takes_over = surprises.TAKES_OVER if self.quiet.is_calm else surprises.TAKES_OVER_AFTER_FOUL

        def surprise(player: str) -> float:
            if player in table.turn:
                return in_turn
            return takes_over if is_over and not table.sits_out(player) else surprises.OUT_OF_TURN

        return tuple((player, surprise(player)) for player in table.header.players)

    def of(self, exchange: Exchange) -> list[str]:
        """Its own seat, and if no hand was seen, the others that fit as well and for whom it is no foul."""
        if any(move.seat for move in exchange.moves):
            return [exchange.seat]
        allowed = [
            it for it, surprise in self.surprises_at(exchange.ended) if surprise < surprises.OUT_OF_TURN
        ]
        fits = (
            it for it in allowed if all(misfit(m, it) <= misfit(m, exchange.seat) for m in exchange.moves)
        )
        return list(dict.fromkeys([exchange.seat, *fits]))

    def is_in_turn(self, exchange: Exchange) -> bool:
        if exchange.seat not in self.desk.state.turn:
            self.quiet.write_dones(exchange.began + LEEWAY_SECONDS)
        return exchange.seat in self.desk.state.turn or self.desk.state.all_done

    def ask(self, id: str, swap: Swap, players: Sequence[str]) -> None:
        if self.question:  # Who swapped only matters for who is done.
            self.desk.lapsed.append(self.question)
            self.question = None
        if len(players) > 1:
            answers = [
                Answer(say(every_game.A_PLAYER, player=it), (Replace(id, replace(swap, player=it)),))
                for it in players
            ]
            self.question = self.desk.ask(say(messages.WHO_SWAPPED), answers)
