"""When each player's arm was over the table, and so whose hand a sighting may have been."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

from referee.costs import applying
from referee.decoding import likelihood
from referee.observations import Scored
from referee.sightings import Reach, Rivals, Sighting, Withdrew

SLACK_SECONDS = 0.35  # A quick hand is at its card before it counts as having reached, and throws as it goes.
LONGEST_SECONDS = 3.0  # An arm that has not gone back by then is resting, or its going was missed.
MOST_SURPRISE = 5.0  # The watcher knows nothing of the ways in which it may be wrong altogether.


@dataclass(frozen=True, slots=True)
class Visit:
    key: int
    seat: str
    began: float
    ended: float = inf
    brought: bool | None = None
    took: bool | None = None

    @property
    def over(self) -> float:
        return self.began + LONGEST_SECONDS if self.ended == inf else self.ended

    def spans(self, t: float) -> bool:
        return self.began - SLACK_SECONDS <= t <= self.over + SLACK_SECONDS


class Arms:
    def __init__(self, players: Sequence[str], sightings: Iterable[tuple[int, Sighting]]) -> None:
        """`sightings` are in order of time, each with its key."""
        self._players = players
        self.visits: list[Visit] = []
        open: dict[str, int] = {}
        for key, it in sightings:
            if isinstance(it, Reach) and it.seat:
                open[it.seat] = len(self.visits)
                self.visits.append(Visit(key, it.seat, it.t))
            elif isinstance(it, Withdrew) and it.seat and (index := open.pop(it.seat, None)) is not None:
                self.visits[index] = replace(self.visits[index], ended=it.t, brought=it.brought, took=it.took)

    def visit(self, seat: str | None, t: float) -> Visit | None:
        spanning = [it for it in self.visits if it.seat == seat and it.spans(t)]
        return next((it for it in reversed(spanning) if it.began <= t <= it.over), next(iter(spanning), None))

    def about(self, start: float, end: float) -> set[str]:
        return {it.seat for it in self.visits if it.began <= end and start <= it.over}

    def seats(self, given: str | None, rivals: Rivals, t: float) -> Scored:
        players, surprises = self._players, dict(rivals)
        about = self.about(t - SLACK_SECONDS, t + SLACK_SECONDS)
        scored = []
        for place, seat in enumerate(players):
            is_other = given is not None and seat != given and seat not in surprises
            neighbours = (players[place - 1], players[(place + 1) % len(players)])
            charges = applying(
                (likelihood.RIVAL_SEAT, min(surprises.get(seat, 0), MOST_SURPRISE)),
                (likelihood.OTHER_SEAT, is_other),
                (likelihood.FAR_SEAT, is_other and given not in neighbours),
                (likelihood.ARM_UNSEEN, seat not in about and (is_other or given is None)),
            )
            scored.append((seat, charges))
        return tuple(sorted(scored, key=lambda it: it[0] != given))
