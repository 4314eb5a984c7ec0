"""M4 by camera: who is done."""

from referee.desk import Desk, Memory
from referee.games.mooshtatil.events import Done
from referee.games.mooshtatil.state import Table

# A card counts as put when it is let go, and as taken when it is gripped: a gap looks this much shorter.
LEEWAY_SECONDS = 0.5
LIFTING_SECONDS = 0.3


class Quiet(Memory):
    def __init__(self, desk: Desk[Table]) -> None:
        self.desk = desk
        self.side = desk.state.side
        self.since = desk.now  # The deal or pass with which the side's turn began.
        self.interrupted = 0.0
        self.swapped: dict[str, float] = {}
        self.laid_down: dict[str, float] = {}  # Hands seen laid face down, and not yet written.
        self.in_view: set[str] = set()  # Those whose hands the camera can see.

    def restart(self, t: float) -> None:
        self.side, self.since = self.desk.state.side, t
        self.swapped.clear()
        self.laid_down.clear()

    def note_swap(self, player: str, t: float) -> None:
        if self.side != self.desk.state.side:
            self.restart(t)
        self.swapped[player] = t
        if self.laid_down.get(player, t) < t:
            del self.laid_down[player]

    def note_lift(self, player: str, lifted: float, back: float) -> None:
        """Whoever lifts a nest card for long enough to swap it for its twin is not done."""
        if back - lifted > LIFTING_SECONDS:
            self.note_swap(player, max(back, self.swapped.get(player, 0)))

    def note_hand_down(self, player: str, t: float) -> None:
        self.in_view.add(player)
        self.laid_down[player] = t

    def interrupt(self) -> None:
        """A side that waits for a foul to be put right is not done."""
        self.interrupted = self.desk.now

    @property
    def is_calm(self) -> bool:
        return self.desk.now - self.interrupted >= self._quiet_seconds

    def is_over(self, t: float) -> bool:
        """Whether the whole side would count as done by then."""
        table = self.desk.state
        return table.done.union(self.laid_down).issuperset(table.turn) or t >= self._due()

    def tick(self, swapping: set[str]) -> None:
        """Where hands are in view, the quiet alone counts only once the table acts on it."""
        self._write_hands_down(swapping.union(self.desk.arms_in()))
        waits_for_hands = self.in_view.issuperset(self.desk.state.turn)
        if not swapping and self.is_calm and not waits_for_hands:
            self.write_dones(self.desk.now)

    def write_dones(self, t: float) -> None:
        """Of those who were done by `t`."""
        self._write_hands_down(set())
        if t >= (due := self._due()):
            for player in self.desk.state.turn:
                self._write(player, due)

    @property
    def _quiet_seconds(self) -> float:
        return float(self.desk.header.options["quiet_seconds"])

    def _write_hands_down(self, swapping: set[str]) -> None:
        if self.side != self.desk.state.side:  # Somebody pressed a button.
            self.restart(self.desk.now)
        for player in [it for it in self.laid_down if it not in swapping]:
            self._write(player, self.laid_down.pop(player))

    def _due(self) -> float:
        table = self.desk.state
        waited_for = [player for player in table.turn if player not in table.done]
        # Whoever was seen to lay their hand down does not hold up those who are out of the picture.
        counted = table.turn if self.in_view.intersection(waited_for) else waited_for
        last = max([self.since, *(self.swapped.get(player, 0) for player in counted)])
        return last + self._quiet_seconds

    def _write(self, player: str, t: float) -> None:
        if player in self.desk.state.turn and player not in self.desk.state.done:
            self.desk.write(Done(player, t=self.desk.in_order(min(t, self.desk.now))))
