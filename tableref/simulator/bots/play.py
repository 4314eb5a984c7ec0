"""What the bots of every game share: the clock, the rules, and the record of what they did."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from referee.record import read_header, with_deck
from tableref.simulator.bustle import Bustle
from tableref.simulator.match import Line, SimulatedMatch, Table, Truth
from tableref.simulator.stage import Lying, Stage
from vision.decks import Deck

OPENING_SECONDS = 1.2
CLOSING_SECONDS = 3.5  # For a referee to be sure that the last hand is complete.
PLAIN_IGNORES = 0.2  # The calls that a plain table ignores, for each that a busy one does.


class Misdeal(Exception):
    """This deal cannot be played out on this table. Another is tried."""


class Play(ABC):
    game: ClassVar[str]
    usual_players: ClassVar[tuple[int, ...]]
    busy_players: ClassVar[tuple[int, ...]]
    needs_whole_view: ClassVar[bool] = False

    def __init__(
        self, stage: Stage, deck: Deck, options: Mapping[str, int | bool | str], preset: str | None = None
    ) -> None:
        self.stage, self.deck, self.random, self.busy = stage, deck, stage.random, stage.busy
        seats = {name: player.at for name, player in stage.players.items()}
        self.table = Table(self.game, deck.name, preset, options, seats)
        self.header = with_deck(read_header(self.table.header), deck.cards)
        self.players = self.header.players
        self.state: Any = self.header.game.start(self.header)
        self.bustle = Bustle(stage)
        self.t = OPENING_SECONDS
        self.events: list[Line] = []
        self.fouls: list[tuple[int, str]] = []
        self._presses: list[Line] = []
        self._read = self.header.event_reader()

    @abstractmethod
    def play(self) -> None:
        """To the end of the match."""

    @abstractmethod
    def is_worth_watching(self) -> bool:
        """Whether it was short, and still showed what the game is about."""

    def match(self, seed: int, closing: float = CLOSING_SECONDS) -> SimulatedMatch:
        seconds = max(self.t, *(visit.end for visit in self.stage.visits)) + closing
        self.bustle.hold_fans(seconds)
        truth = Truth(
            tuple(self.events), tuple(self.fouls), self.state.winners, self.stage, round(seconds, 1)
        )
        return SimulatedMatch(self.table, tuple(self._presses), truth, self.deck, seed)

    def foul_in(self, event: str, **fields: object) -> str | None:
        """What the rules would make of it."""
        ruling = self.header.game.judge(self.state, self._read({"event": event, **fields}))
        return str(ruling.foul.foul) if ruling.foul else None

    def record(self, t: float, event: str, stands: bool = False, **fields: object) -> None:
        line = {"t": round(t, 3), "event": event, **fields} | ({"stands": True} if stands else {})
        ruling = self.header.game.judge(self.state, self._read(line))
        if ruling.foul:
            self.fouls.append((len(self.events), str(ruling.foul.foul)))
        if stands:
            self.stage.note(t, "call ignored")
        self.state = ruling.state
        self.events.append(line)

    def press(self, event: str, **fields: object) -> None:
        """Someone says it, and someone gets to the button."""
        self.pause(0.7, 1.1)
        self.record(self.t, event, False, **fields)
        self._presses.append(self.events[-1])
        self.pause(0.6, 0.9)

    def pause(self, least: float, most: float) -> None:
        self.t += self.random.uniform(least, most)

    def chance(self, plain: float, busy: float | None = None) -> bool:
        """What never happens draws no number, so that new bustle leaves plain matches as they are."""
        odds = busy if self.busy and busy is not None else plain
        return odds > 0 and self.random.random() < odds

    def ignores_the_call(self) -> bool:
        share = self.stage.traits.ignored_share
        return self.chance(PLAIN_IGNORES * share, busy=share)

    def count(self, event: str) -> int:
        return sum(line["event"] == event for line in self.events)

    def stocked(self, pile: list[Lying]) -> list[Lying]:
        """The draw pile, unless drawing would leave the camera none to see."""
        if len(pile) < 2:
            raise Misdeal
        return pile
