"""What the faces that showed in a hand say of the card that it put down."""

from collections.abc import Iterable
from dataclasses import replace

from referee.sightings import Glimpsed, Landed

NO_LIKENESS, A_GOOD_GUESS = 0.05, 0.5  # Confidence in a name.
ON_ITS_WAY_SECONDS = 1.0


def with_its_face(card: Landed, glimpses: Iterable[Glimpsed]) -> Landed:
    """A card that cannot be read where it lies may have showed better on its way."""
    faces = (it for it in glimpses if it.seat == card.seat and abs(card.t - it.t) < ON_ITS_WAY_SECONDS)
    face = max(faces, key=lambda it: it.confidence, default=None)
    if card.card or not face or not card.confidence <= A_GOOD_GUESS < face.confidence:
        return card
    likely = tuple(dict.fromkeys((face.likely[0], *card.likely)))
    return replace(card, likely=likely, confidence=face.confidence)
