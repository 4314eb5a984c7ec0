"""Whose swap it was, where arms crossed or none was seen."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist, inf

from referee import messages as every_game
from referee.calls import say
from referee.desk import Desk, Memory
from referee.games.mooshtatil import messages
from referee.games.mooshtatil.events import Swap
from referee.games.mooshtatil.moves import Exchange, Moves
from referee.games.mooshtatil.quiet import LEEWAY_SECONDS, Quiet
from referee.games.mooshtatil.state import Table
from referee.journal import Replace
from referee.questions import Answer

LINGER_SECONDS = 1.2  # A hand that is still over the nest may move another card within this.
SIDE_BY_SIDE = 0.45  # Of the picture, between two seats.


class Suspects(Memory):
    def __init__(self, desk: Desk[Table], moves: Moves, quiet: Quiet) -> None:
        self.desk = desk
        self.moves = moves
        self.quiet = quiet
        self.question: str | None = None

    def of(self, exchange: Exchange) -> list[str]:
        """More than one if no arm was seen. When unsure, only those for whom it is no foul."""
        table = self.desk.state
        if exchange.seat:
            crossing = [it for it in table.turn if self._may_have_made(it, exchange)]
            return crossing[:1] if crossing and not self.is_in_turn(exchange) else [exchange.seat]
        allowed = [it for it in table.header.players if it in table.turn or table.all_done]
        allowed = [it for it in allowed if not table.sits_out(it)]
        seen = [move.seat for move in exchange.moves if move.seat]
        seen += [*exchange.moves[0].arms, *(move.rival for move in exchange.moves if move.rival)]
        suspects = [it for it in dict.fromkeys(seen) if it in allowed]

        def doubt(player: str) -> tuple[bool, int]:
            return self._is_busy(player, exchange), sum(move.misfit(player) for move in exchange.moves)

        return [min(suspects, key=doubt)] if suspects else allowed

    def is_in_turn(self, exchange: Exchange) -> bool:
        if exchange.seat and exchange.seat not in self.desk.state.turn:
            self.quiet.write_dones(exchange.began + LEEWAY_SECONDS)
        return exchange.seat in self.desk.state.turn or self.desk.state.all_done

    def partner_in(self, exchange: Exchange) -> str | None:
        """Two swaps at once by those who sit side by side may look like one, by one arm."""
        header, seat = self.desk.header, exchange.seat
        if not (seat and len(exchange.took) == len(exchange.put) == 2 and exchange.needs_two_hands):
            return None
        beside = [it for it in header.players if seat == header.after(it) or it == header.after(seat)]
        near = [
            it
            for it in beside
            if self._sit_close(seat, it) and self.desk.state.side_of(it) == self.desk.state.side_of(seat)
        ]
        return next(iter(near), None)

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

    def _sit_close(self, one: str, other: str) -> bool:
        seats = self.desk.seats
        return one in seats and other in seats and dist(seats[one], seats[other]) < SIDE_BY_SIDE

    def _may_have_made(self, player: str, exchange: Exchange) -> bool:
        """Their arm was in for every move of it, and did nothing else."""
        return all(player in (*move.arms, move.rival) for move in exchange.moves) and not self._is_busy(
            player, exchange
        )

    def _is_busy(self, player: str, exchange: Exchange) -> bool:
        """With another swap at the time."""
        moments = [move.t for move in self.moves.pending if move.seat == player]
        moments.append(self.quiet.swapped.get(player, -inf))
        return any(exchange.began - LINGER_SECONDS < t < exchange.ended + LINGER_SECONDS for t in moments)
