"""The faces that have lately showed on their way, of cards that have not landed."""

from dataclasses import replace
from math import inf

from referee.desk import Memory
from referee.games.moth.stays import RACE_SECONDS
from referee.sightings import Glimpsed, Landed

A_CLEAR_FACE = 0.6  # Confidence in the name of a card that is still on its way.


class Faces(Memory):
    def __init__(self) -> None:
        self.held: list[Glimpsed] = []
        self.stray: Glimpsed | None = None  # In nobody's hand: it may have been thrown from out of view.

    def note(self, face: Glimpsed, at_discards: bool) -> None:
        if face.seat:
            self.held = [*self.at(face.t), face]
        elif at_discards and face.confidence > A_CLEAR_FACE:
            self.stray = replace(face, likely=face.likely[:1])

    def at(self, t: float) -> list[Glimpsed]:
        return [it for it in self.held if t - it.t < RACE_SECONDS]

    def brought_by(self, seat: str | None, t: float) -> set[str]:
        return {it.likely[0] for it in self.at(t) if it.seat == seat and it.confidence > A_CLEAR_FACE}

    def showed(self, card: Landed) -> float:
        """When its own hand last showed it, however long ago."""
        own = (it.t for it in self.held if it.seat == card.seat and it.likely[0] == card.card)
        return max(own, default=inf)

    def land(self, card: Landed) -> tuple[Glimpsed, ...]:
        """Forgets this card's, and gives those of the others that it may have covered."""
        self.held = [it for it in self.at(card.t) if it.seat != card.seat]
        stray, self.stray = self.stray, None
        if stray and 0 < card.t - stray.t < RACE_SECONDS and card.card not in (None, *stray.likely):
            return (*self.held, stray)
        return tuple(self.held)
