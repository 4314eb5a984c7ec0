"""A table while it is being set up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import atan2, ceil, dist, tau
from typing import Any, Self

from referee.game import Game
from referee.games import GAMES
from referee.names import fold
from referee.options import Option, Setting
from referee.zones import Point
from tableref.live.table import SEATS_APART, Table, table_from
from ui.window.boards import BOARDS
from ui.window.language import named, tr

USUAL_PLAYERS = 4


@dataclass(slots=True, eq=False)
class Seat:
    name: str = ""
    at: Point = (0.5, 0.0)


@dataclass(slots=True)
class Draft:
    game: Game[Any] = field(default_factory=lambda: next(iter(GAMES.values())))
    deck: str = ""
    preset: str | None = None  # None until the table has chosen one.
    options: dict[str, Setting] = field(default_factory=dict)  # Those that were changed from the preset's.
    seats: list[Seat] = field(default_factory=list)
    pins: dict[str, Point] = field(default_factory=dict)
    is_seated: bool = False  # The table has placed the seats itself.
    mirrored: bool | None = None
    keeps_order: bool = False  # The match has begun, so turns and teams no longer follow the seats.
    earlier: Sequence[Table] = ()  # Each game comes back with the deck and the rules that it had there.

    @classmethod
    def fresh(cls) -> Self:
        draft = cls(seats=[Seat() for _ in range(USUAL_PLAYERS)])
        draft.choose_game(draft.game)
        return draft

    @classmethod
    def of(cls, table: Table) -> Self:
        draft = cls(
            table.header.game, seats=[Seat(name, at) for name, at in table.seats.items()], is_seated=True
        )
        draft.pins, draft.mirrored = dict(table.pins), table.mirrored
        draft._take_rules(table)
        return draft

    def choose_game(self, game: Game[Any]) -> None:
        self.game, self.deck, self.preset, self.options, self.pins = game, game.deck, None, {}, {}
        if table := next((it for it in self.earlier if it.header.game is game), None):
            self._take_rules(table)
        self.seat(min(game.player_counts, key=lambda count: (abs(count - len(self.seats)), -count)))

    def _take_rules(self, table: Table) -> None:
        header = table.header
        self.deck, self.preset, self.options = table.deck, header.preset, dict(header.options)
        for option in header.game.options:
            if option.default is None and self.options[option.name] == len(header.players):
                del self.options[option.name]  # It goes on following the number of players.

    def choose_preset(self, name: str) -> None:
        ruled = {option for preset in self.game.presets for option in preset.options}
        self.preset = name
        self.options = {option: it for option, it in self.options.items() if option not in ruled}

    def setting(self, option: Option) -> Setting:
        preset = next((it.options for it in self.game.presets if it.name == self.preset), {})
        usual = len(self.seats) if option.default is None else option.default
        return self.options.get(option.name, preset.get(option.name, usual))

    def seat(self, count: int) -> None:
        if count != len(self.seats) or not self.is_seated:
            self.seats = [*self.seats, *(Seat() for _ in range(count))][:count]
            self.is_seated = False
            for seat, at in zip(
                self.seats, usual_places(count, BOARDS[self.game.name].in_pairs), strict=True
            ):
                seat.at = at

    def name_of(self, seat: Seat) -> str:
        return seat.name.strip() or tr("Player {number}", number=self.seats.index(seat) + 1)

    def clockwise(self) -> list[Seat]:
        """From the first player, as they really sit."""
        if self.keeps_order:
            return self.seats
        first = bearing(self.seats[0].at)
        return sorted(self.seats, key=lambda seat: (bearing(seat.at) - first) % tau)

    def team_of(self, seat: Seat) -> int | None:
        in_pairs = BOARDS[self.game.name].in_pairs
        return self.clockwise().index(seat) % (len(self.seats) // 2) if in_pairs else None

    def complaint(self) -> str:
        """What is wrong with the names or the seats."""
        for index, seat in enumerate(self.seats):
            name = self.name_of(seat)
            for other in self.seats[:index]:
                if fold(self.name_of(other)) == fold(name):
                    return tr("Two players are called {name}.", name=named(name))
                if dist(other.at, seat.at) < SEATS_APART:
                    return tr("{name} sits in someone else's place.", name=named(name))
        return ""

    def table(self) -> Table:
        """Raises BadInput if it cannot be played."""
        return table_from(
            {
                "game": self.game.name,
                "deck": self.deck,
                "preset": self.preset,
                "options": self.options,
                "mirrored": self.mirrored,
                "zones": {zone: list(at) for zone, at in self.pins.items()},
                "seats": [{"name": self.name_of(seat), "at": list(seat.at)} for seat in self.clockwise()],
            }
        )


def bearing(at: Point) -> float:
    return atan2(at[1] - 0.5, at[0] - 0.5)


def on_the_edge(x: float, y: float) -> Point:
    """The nearest place where an arm can come into the picture."""
    x, y = min(max(x, 0.0), 1.0), min(max(y, 0.0), 1.0)
    return min((y, (x, 0.0)), (1 - y, (x, 1.0)), (x, (0.0, y)), (1 - x, (1.0, y)))[1]


def usual_places(count: int, in_two_rows: bool) -> list[Point]:
    """Clockwise from the top."""
    ends = 0 if in_two_rows or count == 2 else 2
    top, bottom = ceil((count - ends) / 2), (count - ends) // 2
    return [
        *(((index + 0.5) / top, 0.0) for index in range(top)),
        *([(1.0, 0.5)] if ends else []),
        *((1 - (index + 0.5) / bottom, 1.0) for index in range(bottom)),
        *([(0.0, 0.5)] if ends else []),
    ]
