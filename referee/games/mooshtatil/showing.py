"""M9 by camera: four alike laid face up open an accusation."""

from collections import Counter

from referee import messages as every_game
from referee.calls import say
from referee.desk import Desk, Memory
from referee.games.mooshtatil import messages
from referee.games.mooshtatil.events import Accuse
from referee.games.mooshtatil.state import HAND, Table
from referee.journal import Add
from referee.questions import Answer
from referee.sightings import Landed

SHOWING_SECONDS = 4.0  # To lay four cards down, one by one.
BUTTON_SECONDS = 3.0  # The table may be entering the accusation already.
SAME_ACCUSATION_SECONDS = 10.0  # Cheese that moved this recently moved for these cards.


class Showing(Memory):
    def __init__(self, desk: Desk[Table]) -> None:
        self.desk = desk
        self.shown: tuple[Landed, ...] = ()
        self.tracks: tuple[int, ...] = ()  # Of the latest hand shown.
        self.question: str | None = None
        self.cheese = (desk.state.cheese, desk.state.block)
        self.cheese_moved = -SAME_ACCUSATION_SECONDS

    def four_alike(self, card: Landed, settled: set[int]) -> list[Landed]:
        """The hand that this card completes, if it does. `settled` are the tracks known to be the nest's."""
        kind = self.desk.header.card
        alike = [
            other
            for other in self.desk.lying.values()
            if other.card and card.card and kind(other.card).kind == kind(card.card).kind
            if other.track not in settled and card.t - other.t <= SHOWING_SECONDS and not other.already
        ]
        # At the picture's edge a hand hardly shows, and some cards may seem to be a neighbour's.
        if len(alike) != HAND or len({it.seat for it in alike if it.seat}) > 2:
            return []
        self._lapse()
        self.shown, self.tracks = tuple(alike), tuple(it.track for it in alike)
        return alike

    def tick(self) -> None:
        table, now = self.desk.state, self.desk.now
        if self.cheese != (table.cheese, table.block):
            self.cheese, self.cheese_moved = (table.cheese, table.block), now
            self._lapse()
        if self.shown and now >= self.shown[-1].t + BUTTON_SECONDS:
            if now - self.cheese_moved > SAME_ACCUSATION_SECONDS:
                self._ask()
            self.shown = ()

    def _ask(self) -> None:
        desk, table = self.desk, self.desk.state
        nearest = [seat for _, seat in desk.seats_by_distance(self.shown[0].place)]
        seats = Counter(card.seat for card in self.shown if card.seat)
        target = max([*nearest, *seats], key=seats.__getitem__, default=None)
        if target is None or table.sits_out(target):
            return
        callers = [player for player in desk.header.others(target) if not table.sits_out(player)]
        callers.sort(key=lambda player: table.team_of(player) != table.team_of(target))
        id, cards = desk.new_question_id(), tuple(card.card for card in self.shown if card.card)
        t = desk.in_order(self.shown[-1].t)
        answers = [
            Answer(say(every_game.A_PLAYER, player=player), (Add(id, Accuse(player, target, cards, t=t)),))
            for player in callers
        ]
        self.question = desk.ask(
            say(messages.WHO_CALLED, player=target), [*answers, Answer(say(messages.NOBODY), ())]
        )

    def _lapse(self) -> None:
        if self.question:
            self.desk.lapsed.append(self.question)
        self.question = None
