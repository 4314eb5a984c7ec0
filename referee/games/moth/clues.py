"""What was seen around the piles, before it is known what it meant."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.games.moth.state import Table
from referee.sightings import Glimpsed, Landed, Touch


@dataclass(frozen=True, slots=True)
class Dropped:
    """A card came to lie on the discard pile."""

    card: Landed
    arms: tuple[str, ...] = ()  # Those that were in, and had put no card there yet.
    repeats: bool = False  # Its seat also put the last card, and has not come in again.
    brought: bool = True  # By an arm that came in for it. Else hands at the pile may have bared an old card.
    sees_draws: bool = True  # The draw pile is in the picture.
    has_come: bool = True  # It was seen on its way, or in the hand.
    flying: tuple[Glimpsed, ...] = ()  # The faces that others brought just before, and that never landed.
    is_flip: bool = False
    came_in: float | None = None  # When its arm did.


@dataclass(frozen=True, slots=True)
class Lifted:
    """The top discard was taken."""

    track: int
    seat: str | None


@dataclass(frozen=True, slots=True)
class Visit:
    """An arm came in and went back, and no card of its was seen to land."""

    t: float
    seat: str | None
    draws: int = 0  # How often it stopped on the draw pile...
    in_passing: bool = False  # ...perhaps only on its way from the discards.
    paused: bool = True  # Else it may only have turned back there.
    at_discards: bool = False
    brought: bool | None = None  # It came with a card after all...
    took: bool | None = None  # ...or went with one. None if its hand did not show well.
    face: str | None = None  # It showed in the hand, over the discards.
    came_in: float | None = None  # When it did, if it joined a race to throw on a cockroach.

    @property
    def left_a_card(self) -> bool:
        return self.brought is True and self.took is False

    @property
    def took_a_card(self) -> bool:
        return self.brought is False and self.took is True


@dataclass(frozen=True, slots=True)
class Race:
    """Hands came down on the discard pile."""

    t: float
    touches: tuple[Touch, ...]
    untimed: Mapping[str, float]  # Since when the other arms were in, of which no touch was seen.
    flying: tuple[Glimpsed, ...] = ()  # As for a card that is dropped.


@dataclass(frozen=True, slots=True)
class Collected:
    """A player picked up a card that lay face down away from the piles: a gift, or a penalty card."""

    seat: str


@dataclass(frozen=True, slots=True)
class Pressed:
    """A button changed the guard, the counts or the scores, or entered a spider's gift."""

    t: float
    before: Table
    after: Table

    @property
    def names_the_slowest(self) -> bool:
        """Cards changed hands, with no spider and no accusation."""
        before, after = self.before, self.after
        has_lost = any(after.hands[player] < count for player, count in before.hands.items())
        return has_lost and (after.guard, after.action) == (before.guard, before.action)


Clue = Dropped | Lifted | Visit | Race | Collected | Pressed
