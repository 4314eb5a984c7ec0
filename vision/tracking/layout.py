"""The cards that are known to lie on the table, and which lies on which."""

from collections import deque
from dataclasses import dataclass
from math import inf

import cv2
import numpy as np

from vision.geometry import shared_area
from vision.perception.thumbnail import filled, middle_of
from vision.tracking.appearance import Appearance
from vision.tracking.handling import Handling
from vision.types import Mask, Naming, Picture, Point, Quad

LIES_ON = 0.25  # The share of a card that must be over another for the two to be a pile.
IN_VIEW = 0.25  # A card that shows less than this is buried.
MOST_TRACKS = 200  # More than any deck. Beyond it the oldest are forgotten.
LATELY_LEFT = 24
NO_FACE = 0.15  # Confidence in the likeliest name.


@dataclass(frozen=True, slots=True)
class Detection:
    quad: Quad
    confidence: float  # That it is a card at all.
    covered: float  # The share of it under hands or other cards.
    naming: Naming
    flat: Picture
    appearance: Appearance


@dataclass(eq=False, slots=True)
class CardTrack:
    number: int
    quad: Quad
    appearance: Appearance  # As it last lay.
    naming: Naming
    flat: Picture  # As it was read.
    absent: float  # When its place was last seen without it...
    showed: float  # ...and first seen with it.
    seen: float  # When it last showed there.
    put: Handling | None = None  # None until it has been let go, and reported.
    taken: Handling | None = None
    doubted: float = inf  # Since when its place has looked otherwise.
    bared: float = inf  # Since when no card has showed there.
    freed: float = inf  # When its hand was first seen to have let go.
    readings: int = 1

    @property
    def middle(self) -> Point:
        return middle_of(self.quad)

    @property
    def name(self) -> str | None:
        return self.naming.name

    @property
    def fits_no_face(self) -> bool:
        """Of the deck that was taught. It may be no card at all, but the corners of several."""
        return not self.name and bool(self.naming.likely) and self.naming.confidence < NO_FACE


def covered_share(lower: Quad, upper: Quad) -> float:
    return shared_area(lower, upper) / max(cv2.contourArea(lower), 1)


class Layout:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.tracks: list[CardTrack] = []  # Lowest first.
        self.left: deque[CardTrack] = deque(maxlen=LATELY_LEFT)
        self.in_view: dict[CardTrack, Mask] = {}  # What shows of each card that is not buried.
        self.tops: list[CardTrack] = []  # Those of them that lie mostly clear of others.
        self.area: Mask = np.zeros(shape[:2], np.uint8)

    def redraw(self) -> None:
        del self.tracks[:-MOST_TRACKS]
        uppermost = np.zeros_like(self.area)
        for index, track in enumerate(self.tracks, 1):
            cv2.fillConvexPoly(uppermost, np.round(track.quad * 16).astype(np.int32), index, shift=4)
        showing = np.bincount(uppermost.ravel(), minlength=len(self.tracks) + 1)
        self.in_view = {
            track: (uppermost == index).view(np.uint8)
            for index, track in enumerate(self.tracks, 1)
            if showing[index] >= IN_VIEW * cv2.contourArea(track.quad)
        }
        self.area = (uppermost > 0).view(np.uint8)
        self.tops = [
            track
            for track in self.in_view
            if all(covered_share(track.quad, upper.quad) < 2 * LIES_ON for upper in self.above(track))
        ]

    @property
    def reported_tops(self) -> list[CardTrack]:
        """As if the cards that have not been let go were not there."""
        tops = (next((it for it in (top, *self.beneath(top)) if it.put), None) for top in self.tops)
        return list(dict.fromkeys(it for it in tops if it))

    def above(self, track: CardTrack) -> list[CardTrack]:
        later = self.tracks[self.tracks.index(track) + 1 :]
        return [other for other in later if covered_share(track.quad, other.quad) > 0]

    def pile_at(self, quad: Quad) -> list[CardTrack]:
        """The cards that one at this quad lies on, top first."""
        return [track for track in reversed(self.tracks) if covered_share(track.quad, quad) >= LIES_ON]

    def beneath(self, track: CardTrack) -> list[CardTrack]:
        pile = self.pile_at(track.quad)
        return pile[pile.index(track) + 1 :] if track in pile else []

    def spread_under(self, top: CardTrack) -> list[CardTrack]:
        """The cards that peep out from under it, and from under those, as in a cascade."""
        spread = [top]
        for track in reversed(self.in_view):
            if track not in self.tops and any(covered_share(track.quad, it.quad) > 0 for it in spread):
                spread.append(track)
        return spread[1:]

    def mask(self, *quads: Quad) -> Mask:
        return filled(self.area.shape, *quads)
