"""One way in which the match may have gone."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from referee.calls import Call
from referee.costs import Charges, Cost
from referee.events import Event

S = TypeVar("S")
M = TypeVar("M")

Unread = tuple[int, tuple[str, ...]]  # A track whose card is written as `unknown`, and its likeliest faces.
Bill = tuple[Charges, "Bill"] | None  # A linked list, the latest first.


@dataclass(frozen=True, slots=True)
class Told:
    """An event, as a hypothesis tells it."""

    id: str
    event: Event
    at: float  # The moment of the observation that made it.
    firm: float  # It is not written until the camera has settled up to this moment.
    foul: Call | None = None
    ends: bool = False  # It ends the match.
    unread: tuple[Unread, ...] = ()
    before: Any = field(default=None, compare=False)  # The rules' state.


class Hypothesis(NamedTuple, Generic[S, M]):
    state: S  # The rules' own.
    memory: M  # The model's own: what lies where, and what is under way. A hashable named tuple.
    cost: float = 0.0
    told: tuple[Told, ...] = ()  # Since the last commit.
    unrepaired: str | None = None  # A foul that the table is about to put right.
    repaired: tuple[str, ...] = ()
    bill: Bill = None  # What made up the cost, for fitting.
    parent: Any = None  # The hypothesis that it was, one observation earlier.

    def pay(self, *charges: tuple[Cost, float]) -> Hypothesis[S, M]:
        if not charges:
            return self
        cost = self.cost
        for each, times in charges:
            cost += each.value * times
        return self._replace(cost=cost, bill=(charges, self.bill))

    def remember(self, **changes: object) -> Hypothesis[S, M]:
        return self._replace(memory=self.memory._replace(**changes))  # type: ignore[attr-defined]

    def repair(self) -> Hypothesis[S, M]:
        if self.unrepaired is None:
            return self
        return self._replace(unrepaired=None, repaired=(*self.repaired, self.unrepaired))

    @property
    def claims(self) -> list[Told]:
        """What must not be said without a clear lead."""
        return [it for it in self.told if it.foul or it.ends]
