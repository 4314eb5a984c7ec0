"""What a live match publishes. Nothing in it changes afterwards, so any thread may read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from referee.events import Event
from referee.journal import Batch
from referee.match import Judged
from referee.questions import Question, Reason
from referee.zones import Point, Zone
from tableref.live.finish import PhotoFinish
from tableref.live.masking import AT_SEATS, Outline, is_inside, masked, outline_of, shrunk
from tableref.live.table import Table
from tableref.teaching.scout import NO_NEWS, DeckNews
from vision.capture import Trouble
from vision.pipeline import LyingCard
from vision.types import Picture, Quad


@dataclass(frozen=True, slots=True, eq=False)
class View:
    """A frame, as far as the whole table may see it. Masked when asked for: unseen frames cost nothing."""

    t: float
    zones: tuple[Zone, ...]
    _picture: Picture = field(repr=False)
    _cards: tuple[LyingCard, ...] = field(repr=False)

    def picture(self, longest: int) -> Picture:
        return masked(shrunk(self._picture, longest), self.zones, self.outlines())

    def outlines(self) -> tuple[Outline, ...]:
        """Of the cards that lie before the players, and are in play."""
        seats = [zone for zone in self.zones if zone.name in AT_SEATS]
        quads = (quad for card in self._cards for quad in (card.quad, *card.under)) if seats else ()
        outlines = (outline_of(quad, self._picture) for quad in quads)
        return tuple(it for it in outlines if is_inside(seats, *np.mean(it, axis=0)))

    def places_of_cards(self) -> list[Quad]:
        """The corners of every lying card, in the zones or not, as fractions of the picture."""
        return [(card.quad / self._picture.shape[1::-1]).astype("float32") for card in self._cards]

    def cards(self) -> list[tuple[str | None, Quad]]:
        """Names and corners, as fractions of the picture."""
        cards = zip(self._cards, self.places_of_cards(), strict=True)
        return [(card.name, quad) for card, quad in cards if is_inside(self.zones, *quad.mean(axis=0))]


@dataclass(frozen=True, slots=True, eq=False)
class Undone:
    act: Batch
    events: tuple[Event, ...]  # Those that it had added or changed, or else deleted.


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    table: Table
    state: Any  # The game's own.
    timeline: tuple[Judged, ...]  # A new object only when the record has changed.
    news: tuple[Judged, ...] = ()  # What the latest change added to the record, or altered in it.
    can_undo: bool = False
    can_redo: bool = False
    undone: Undone | None = None  # What an undo has just taken back.
    reasons: Mapping[str, Reason] = field(default_factory=dict)  # Why the camera made each call, by event.
    questions: tuple[Question, ...] = ()
    question_pictures: Mapping[str, Picture] = field(default_factory=dict)  # The card asked about, flat.
    repaired: frozenset[str] = frozenset()  # The ids of fouls that were put right on the table.
    finishes: Mapping[str, PhotoFinish] = field(default_factory=dict)  # Of the last races, by event.
    better_preset: str | None = None  # The rule set that the table seems to be playing by.
    view: View | None = None  # None with no camera.
    mirrored: bool = False  # The camera mirrors its picture.
    paused: bool = False
    unsaved: str | None = None  # Why the disk has not taken the latest events.
    trouble: Trouble | None = None  # Why the camera gives no picture to referee.
    guessed_seats: Mapping[str, Point] | None = None  # While the seats are in doubt, and nothing is judged.
    dropped: int = 0  # Frames that came too fast for this machine.
    progress: float | None = None  # Of a film, from 0 to 1.
    ended: bool = False  # The film has run out. Its last view stays.
    collected: int | None = None  # Frames kept for a dataset. None while collecting is off.
    deck_news: DeckNews = NO_NEWS
