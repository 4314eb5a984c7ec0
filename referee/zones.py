"""Parts of the picture."""

from dataclasses import dataclass

from referee.sightings import Place

Point = tuple[float, float]  # Fractions of the picture's width and height.

MIDDLE: Point = (0.5, 0.5)
CARD_RADIUS = 1.1  # In card widths, of a zone that shows a card's corners and no more.


@dataclass(frozen=True, slots=True)
class Zone:
    """A part of the table that everyone may see."""

    name: str
    place: Place
    radius: float  # In card widths.
