"""What the camera saw, in no game's terms.

`t` is when it happened, in seconds from the start of the source, however late it was learnt.
"""

from dataclasses import asdict, dataclass
from math import hypot

# The other seats whose arm it may have been, the likeliest first. Each has its surprise: the natural
# logarithm of how many times less likely it is than the seat that is given.
Rivals = tuple[tuple[str, float], ...]


@dataclass(frozen=True, slots=True)
class Place:
    """A spot in the picture, with the size that a card has there."""

    x: float  # A fraction of the picture's width.
    y: float  # A fraction of its height.
    card_x: float  # A card's width, as a fraction of the picture's width...
    card_y: float  # ...and of its height.

    def distance(self, x: float, y: float) -> float:
        """How far a point of the picture is from here, in card widths."""
        return hypot((x - self.x) / self.card_x, (y - self.y) / self.card_y)

    def apart(self, other: "Place") -> float:
        return self.distance(other.x, other.y)


@dataclass(frozen=True, slots=True)
class Reach:
    """An arm came in over the table, away from its own edge."""

    t: float
    seat: str | None
    entry: tuple[float, float] | None = None  # Where it crosses the picture's edge, as fractions.


@dataclass(frozen=True, slots=True)
class Touch:
    """A hand arrived on a card or pile, and stopped there: a slap or a draw.

    The stop at which a hand puts a card down, or takes it, is a `Landed` or a `Left`, and no `Touch`.
    """

    t: float  # Between frames.
    seat: str | None
    track: int  # The card that lay on top there when the hand arrived.
    place: Place
    error: float  # Seconds either way.
    struck: bool = False  # It came down at a slap's speed, and not to draw or to tidy up.
    on_top: bool = False  # Of a heap of hands, this one was seen to lie uppermost.
    stayed: float = 1.0  # Seconds.
    brought: bool = False  # It seemed to come with a card...
    took: bool = False  # ...and to go with one.


@dataclass(frozen=True, slots=True)
class Withdrew:
    """A seat's arm went back. What it landed and took has been reported."""

    t: float
    seat: str | None
    brought: bool | None = None  # A card showed in its hand as it came. None if the hand did not show well.
    took: bool | None = None  # Likewise, as it went.


@dataclass(frozen=True, slots=True)
class Landed:
    """A card was put down and let go."""

    t: float
    card: str | None  # `back` for a card face down; None when unsure.
    seat: str | None
    track: int  # The same for as long as this card lies on the table.
    place: Place
    confidence: float = 1.0
    covers: int | None = None  # The track that it landed on.
    likely: tuple[str, ...] = ()  # When unsure, the best guesses, best first.
    already: bool = False  # It lay there when watching began: nobody put it down.
    again: bool = False  # It was only shifted, by a hand that never went back, or only uncovered.
    rivals: Rivals = ()
    came: float = 0.0  # How many card widths it was seen to come.
    brought: bool | None = None  # The hand that seemed to put it had come in with a card, if that showed.


@dataclass(frozen=True, slots=True)
class Left:
    """A card was taken away. A pile that is taken whole leaves card by card, top first, at one `t`."""

    t: float
    card: str | None
    seat: str | None
    track: int
    place: Place
    uncovers: int | None = None  # The track that is now on top there.
    rivals: Rivals = ()


@dataclass(frozen=True, slots=True)
class Glimpsed:
    """A face showed for a moment among crowded hands. It may never have been let go."""

    t: float
    likely: tuple[str, ...]  # Best first.
    confidence: float  # In the first.
    place: Place
    seat: str | None = None  # Whose hand was seen to bring it.


@dataclass(frozen=True, slots=True)
class Moved:
    """A card was nudged, and is still the same card."""

    t: float
    track: int
    place: Place


@dataclass(frozen=True, slots=True)
class Named:
    """A card that had landed with no name has now been read."""

    t: float
    track: int
    card: str


@dataclass(frozen=True, slots=True)
class Settled:
    """Everything up to `t` has been reported. It comes a few times a second, and is the only clock."""

    t: float


Sighting = Reach | Touch | Withdrew | Landed | Left | Glimpsed | Moved | Named | Settled


def as_json(sighting: Sighting) -> dict[str, object]:
    """The sighting as `tableref watch --sightings` prints it.

    A card that was there before watching began is `lying`: nobody saw it land.
    One that was only shifted is `relaid`, so that each placement is `landed` once.
    """
    fields = asdict(sighting)
    already, again = fields.pop("already", False), fields.pop("again", False)
    kind = "lying" if already else "relaid" if again else type(sighting).__name__.lower()
    if entry := fields.pop("entry", None):
        fields["at"] = [round(fraction, 3) for fraction in entry]
    if place := fields.pop("place", None):
        fields["at"] = [round(place["x"], 3), round(place["y"], 3)]
    if "likely" in fields:
        fields["likely"] = list(fields["likely"])
    if "rivals" in fields:
        fields["rivals"] = {seat: round(surprise, 1) for seat, surprise in fields["rivals"]}
    rounded = {key: round(value, 3) if isinstance(value, float) else value for key, value in fields.items()}
    return {"t": rounded.pop("t"), "sighting": kind, **rounded}
