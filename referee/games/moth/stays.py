"""One time that an arm was in over the table, and all that it was seen to do."""

from dataclasses import dataclass, replace

from referee.sightings import Glimpsed, Touch, Withdrew


@dataclass(frozen=True, slots=True)
class Stay:
    seat: str | None
    began: float
    latest: float
    ended: float | None = None
    touch: Touch | None = None  # Its first slap on the discards, or else its first stop there.
    draws: tuple[float, ...] = ()
    handled: bool = False  # It put a card on the discards, or took one.
    only_lifted: bool = False  # The latter.
    on_errand: bool = False  # It moved a card elsewhere: a gift, the guard card.
    raced: bool = False
    brought: bool | None = None  # A card showed in its hand as it came...
    took: bool | None = None  # ...or went.
    face: Glimpsed | None = None  # In its hand, as that came to the discards.

    def ending(self, arm: Withdrew) -> "Stay":
        """The hand shows better on its way than where it stopped."""
        brought = self.brought if arm.brought is None else arm.brought
        took = self.took if arm.took is None else arm.took
        handled = self.handled and not (self.only_lifted and arm.brought and arm.took is False)
        return replace(self, ended=arm.t, brought=brought, took=took, handled=handled)
