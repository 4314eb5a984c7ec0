"""Writes no event: Slapjack is kept by hand."""

from collections.abc import Sequence

from referee.games.slapjack.state import Table
from referee.interpreting import Interpreter, Zone
from referee.sightings import Sighting


class IdleInterpreter(Interpreter[Table]):
    PINS = ("discard",)

    def _zones(self) -> tuple[Zone, ...]:
        return ()

    def _forget(self) -> None: ...

    def _see(self, sighting: Sighting) -> None: ...

    def _tick(self) -> None: ...

    def _hurry(self) -> None: ...

    def _finish(self) -> None: ...

    def _resync(self, zones: Sequence[Zone], write: bool) -> None: ...
