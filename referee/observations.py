"""What the decoder weighs: each change on the table, with the evidence for each way to read it."""

from dataclasses import dataclass

from referee.costs import Charges
from referee.events import Event
from referee.sightings import Landed, Place, Touch

Scored = tuple[tuple[str, Charges], ...]  # Alternatives, each with what it costs to believe it.


@dataclass(frozen=True, slots=True)
class Face:
    name: str  # `unknown` unless it was read, or the evidence leaves little doubt.
    is_read: bool
    likely: tuple[str, ...] = ()
    doubt: Charges = ()  # What it costs to call it `unknown` all the same.


@dataclass(frozen=True, slots=True)
class Observed:
    key: int  # The same for as long as it is the same observation. Events take their ids from it.
    t: float
    firm: float  # Once the camera has settled up to this moment, the observation is unlikely to change.


@dataclass(frozen=True, slots=True)
class Added(Observed):
    """A card seems to have been put down."""

    track: int
    place: Place  # Where it came to rest.
    face: Face
    seats: Scored
    evidence: Charges
    covers: int | None
    already: bool  # It lay there when watching began.
    was: int | None  # The track of a card with its face that has just been picked up.
    lifted: float | None  # When it was picked up again, if that was soon.


@dataclass(frozen=True, slots=True)
class Removed(Observed):
    """A card seems to have been picked up."""

    track: int
    place: Place
    card: str
    seats: Scored
    evidence: Charges
    uncovers: int | None
    lay: float  # For so many seconds.


@dataclass(frozen=True, slots=True)
class Contact(Observed):
    """A hand came, and no card was seen to come or go with it."""

    track: int | None  # The card that it stopped on, if it was seen to stop...
    card: str | None
    place: Place | None
    face: Face  # ...and the one that showed in it.
    seats: Scored
    put: Charges  # The evidence that it left a card...
    took: Charges  # ...and that it took one.
    is_followed: bool  # Another hand came just after it.


@dataclass(frozen=True, slots=True)
class Heap(Observed):
    """One hand or more seem to have slapped a card."""

    place: Place
    touches: tuple[Touch, ...]  # One for each seat that was timed, the first first.
    untimed: tuple[str, ...]  # Other seats whose arms were in as the first hand came down.
    evidence: Charges


@dataclass(frozen=True, slots=True)
class Survey(Observed):
    """The camera has missed something, and these cards lie on the table now, the lowest first."""

    lying: tuple[Landed, ...]


@dataclass(frozen=True, slots=True)
class Said(Observed):
    """An event on the table's word, which every hypothesis must have."""

    id: str
    event: Event


Observation = Added | Removed | Contact | Heap | Survey | Said
