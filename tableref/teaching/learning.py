"""Learning unknown faces from how they are played: the back is drawn from, and kinds lie in the middle."""

from collections.abc import Sequence

from referee.cards import BACK
from tableref.teaching.spread import DEALT, NEIGHBOURS_WIDTHS, spread_of, widths_between
from tableref.teaching.unknown import Unknown, Unknowns
from vision.naming import Namer
from vision.pipeline import LyingCard
from vision.types import Picture, Quad

IN_PLACE_WIDTHS = 0.6

Lying = Sequence[tuple[LyingCard, Unknown]]


class Learner:
    def __init__(self, namer: Namer, unknowns: Unknowns) -> None:
        self.kinds: Sequence[str] = ()  # The names that kinds are given.
        self.learnt: dict[str, Picture] = {}
        self._namer, self._unknowns = namer, unknowns
        self._places: list[Quad] = []  # Of the cards in the middle.

    @property
    def free_kinds(self) -> list[str]:
        return [kind for kind in self.kinds if kind not in self._namer.names]

    def look_for_back(self, lying: Lying) -> None:
        """One draw is enough, unless a hand was seen to lay it as one card. It never lies on another face."""
        for _, unknown in lying:
            draws, own = self._unknowns.draws_from(unknown), {None, *(card.track for card in unknown.cards)}
            is_drawn_from = draws > (0 if unknown.was_there or unknown.is_piled else 1)
            if is_drawn_from and not unknown.name and all(card.covers in own for card in unknown.cards):
                self._learn(BACK, unknown)
                return

    def look_for_kinds(self, lying: Lying, cards: Sequence[LyingCard], knows_back: bool) -> None:
        """Until the back is known, a card that is put down away from the middle may be face down."""
        waiting = [(card, unknown) for card, unknown in lying if not unknown.name]
        if not waiting or not self.free_kinds:
            return
        # Where watching began after the deal, the cards in the middle were there too, like the draw pile.
        began_late = not self._places and sum(unknown.was_there for _, unknown in waiting) >= DEALT
        doubted = {
            card.track
            for card, it in waiting
            if it.is_piled or self._unknowns.draws_from(it) or (it.was_there and not began_late)
        }
        faces = [card.quad for card in cards if card.name != BACK and card.track not in doubted]
        self._places = spread_of(faces) or self._places
        for card, unknown in waiting if self._places else ():
            gap = min(widths_between(card.quad, place) for place in self._places)
            was_laid = card.track not in doubted and not unknown.was_there
            is_face_up = gap < IN_PLACE_WIDTHS or (was_laid and (knows_back or gap < NEIGHBOURS_WIDTHS))
            if is_face_up and not unknown.name and (free := self.free_kinds):
                self._learn(free[0], unknown)

    def _learn(self, name: str, unknown: Unknown) -> None:
        unknown.name, self.learnt[name] = name, unknown.face
        self._namer.add(name, unknown.face)
