"""A race between players' hands, in no game's terms. It is what a photo finish shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from referee.calls import Ruling
from referee.events import Event

ROUNDING_SECONDS = 1e-6  # In floating point, 3.63 − 3.61 is a little more than 0.02.
LOOK_BACK_EVENTS = 8  # A throw from every player, and a few buttons between them.


@dataclass(frozen=True, slots=True)
class Race:
    times: Mapping[str, float]  # Of each player's contact.
    margin: float = 0.0  # The largest gap, in seconds, that cannot be called.
    start: float | None = None  # When the card that set it off landed.
    missing: tuple[str, ...] = ()  # Those who had to take part, and did not.
    forewarned: str | None = None  # Whoever knew what the card was before it landed.

    @property
    def reactions(self) -> dict[str, float]:
        """Seconds from the start to the contact of each player who had to react."""
        if (start := self.start) is None:
            return {}
        return {
            player: t - start for player, t in self.times.items() if player != self.forewarned and t > start
        }


class Ruled(Protocol):
    """An event, with what the rules made of it."""

    @property
    def event(self) -> Event: ...

    @property
    def ruling(self) -> Ruling[Any]: ...


@dataclass(frozen=True, slots=True)
class Races:
    """How a game's races are read from its record."""

    slap_names: str  # Whom a slap singles out, `slowest` or `fastest`: its key in `slap` and in the verdict.
    find: Callable[[Sequence[Ruled], Ruled], Race | None]  # Is given the last few events, and the next.

    def ending_at(self, timeline: Sequence[Ruled], index: int) -> Race | None:
        """The race that this event decides or closes, if it does."""
        before = timeline[max(0, index - LOOK_BACK_EVENTS) : index]
        return self.find(before, timeline[index]) if before else None
