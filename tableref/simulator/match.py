"""A simulated match in its parts: what a referee is given, and the truth that it is measured against."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from referee.sightings import Sighting
from tableref.simulator.film import RATE, SIZE, Film, Footage
from tableref.simulator.stage import Stage
from tableref.simulator.traits import Traits
from tableref.simulator.witness import true_sightings
from vision.decks import Deck

Line = Mapping[str, Any]  # One line of a match record, as JSON has it.


@dataclass(frozen=True, slots=True)
class Table:
    """What a table file says."""

    game: str
    deck: str
    preset: str | None
    options: Mapping[str, int | bool | str]
    seats: Mapping[str, tuple[float, float]]  # Clockwise, with where their arms come into the picture.

    @property
    def header(self) -> Line:
        """The first line of this table's record."""
        header = {"format": 1, "game": self.game, "players": list(self.seats), "deck": self.deck}
        return header | ({"preset": self.preset} if self.preset else {}) | {"options": dict(self.options)}


@dataclass(frozen=True)
class Truth:
    """What really happened. It is for measuring: none of it may reach the referee."""

    events: tuple[Line, ...]  # The record after its header, fouls and button presses included. Each has `t`.
    fouls: tuple[tuple[int, str], ...]  # The index of each event that is a foul, and which foul.
    winners: tuple[str, ...]
    stage: Stage = field(repr=False, compare=False)
    seconds: float

    @cached_property
    def sightings(self) -> tuple[Sighting, ...]:
        """What a faultless watcher would report, in order of time."""
        return true_sightings(self.stage, self.seconds)

    @property
    def traits(self) -> Traits:
        return self.stage.traits

    @property
    def hazards(self) -> list[tuple[float, str]]:
        """What made the match hard to follow, and when: a thrown card, a bumped camera."""
        return sorted(self.stage.hazards)


@dataclass(frozen=True)
class SimulatedMatch:
    table: Table
    presses: tuple[Line, ...]  # Events that no camera can know; `t` is when the button is pressed.
    truth: Truth
    deck: Deck
    seed: int

    @property
    def seconds(self) -> float:
        return self.truth.seconds

    def film(self, size: tuple[int, int] = SIZE, rate: float = RATE) -> Film:
        """Any 16:9 size. One thread may use a film at a time."""
        return Film(self.truth.stage, self.deck, self.seed, self.seconds, size, rate)

    def footage(self, size: tuple[int, int] = SIZE, rate: float = RATE) -> Footage:
        """In 3D if the match has a rig, and else its flat `film`."""
        if not self.truth.stage.rig:
            return self.film(size, rate)
        from tableref.simulator.solid.film import SolidFilm  # Only it needs OpenGL.

        return SolidFilm(self.truth.stage, self.deck, self.seed, self.seconds, size, rate)
