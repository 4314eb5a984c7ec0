"""One time that an arm was in over the table, and all that it was seen to do."""

from dataclasses import dataclass, replace

from referee.desk import FLIGHT_SECONDS
from referee.games.moth.slaps import SLAP_SECONDS
from referee.games.moth.state import Action
from referee.sightings import Glimpsed, Touch, Withdrew

IDLE_SECONDS = 1.5  # An arm that has done nothing for this long is resting, or its going back was missed.
RACE_SECONDS = 0.8  # Hands that come down within this of each other are racing.
EARLY_SECONDS = 0.4  # A quick hand is down before the mosquito's player has let go.
UNTIMED_SECONDS = 0.05  # The error of a touch whose way in could not be followed.
LOOK_SECONDS = 0.7  # From drawing a card to playing it.


@dataclass(frozen=True, slots=True)
class Stay:
    seat: str | None
    began: float
    latest: float
    ended: float | None = None
    touch: Touch | None = None  # Its first slap on the discards, or else its first stop there.
    draws: tuple[float, ...] = ()
    paused: bool = False  # On the draw pile. Else it may only have turned back there.
    drew: bool = False  # It came there empty, and left with a card.
    handled: bool = False  # It put a card on the discards, or took one.
    only_lifted: bool = False  # The latter.
    on_errand: bool = False  # It moved a card elsewhere: a gift, the guard card.
    raced: bool = False
    brought: bool | None = None  # A card showed in its hand as it came...
    took: bool | None = None  # ...or went.
    face: Glimpsed | None = None  # In its hand, as that came to the discards.

    @property
    def name(self) -> str | None:
        """Of that face."""
        return self.face.likely[0] if self.face else None

    @property
    def is_timed(self) -> bool:
        return self.touch is not None and self.touch.error < UNTIMED_SECONDS

    def showing(self, face: Glimpsed) -> "Stay":
        """It keeps the clearest view of its card, and the time of the first."""
        if self.handled or (self.face and self.face.confidence >= face.confidence):
            return self
        return replace(self, face=replace(face, t=self.face.t) if self.face else face)

    def is_for(self, mosquito: Action) -> bool:
        return self.touch is not None and self.touch.t >= (mosquito.t or 0) - EARLY_SECONDS

    def is_a_neighbours(self, racers: list["Stay"]) -> bool:
        """Its touch came with no arm, and its seat's arm came in afterwards, while the race was still on."""
        if self.touch is None or self.began < self.touch.t:
            return False
        over = max(it.touch.t for it in racers if it.touch) + EARLY_SECONDS
        return any(it.seat == self.seat and self.touch.t < it.began < over for it in racers)

    def has_drawn(self, t: float) -> bool:
        """It came empty and took a card from the draw pile, well before what it does then."""
        is_plain = self.paused and bool(self.took) and not (self.brought or self.handled or self.raced)
        return is_plain and bool(self.draws) and t - self.draws[-1] > LOOK_SECONDS

    def may_throw(self, t: float) -> bool:
        """A card that lands then."""
        return self.ended is None or (t - self.ended <= FLIGHT_SECONDS and not self.draws)

    def is_over(self, now: float) -> bool:
        if not self.ended:
            return now - self.latest > (SLAP_SECONDS if self.raced else IDLE_SECONDS)
        is_plain = self.handled or self.raced or bool(self.draws and not self.touch)
        return is_plain or now - self.ended > (RACE_SECONDS if self.touch else FLIGHT_SECONDS)

    def ending(self, arm: Withdrew) -> "Stay":
        """The hand shows better on its way than where it stopped."""
        brought = self.brought if arm.brought is None else arm.brought
        took = self.took if arm.took is None else arm.took
        handled = self.handled and not (self.only_lifted and arm.brought and arm.took is False)
        return replace(self, ended=arm.t, brought=brought, took=took, handled=handled)
