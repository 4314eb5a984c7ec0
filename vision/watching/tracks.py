"""The cards that are known to lie on the table, and which lies on which."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from math import inf

import cv2
import numpy as np

from referee.cards import BACK
from referee.sightings import Place
from vision.geometry import card_size, shared_area
from vision.types import Picture, Quad
from vision.watching.glance import Glance, Mask, Point, filled
from vision.watching.likeness import Likeness

LIES_ON = 0.25  # The share of a card that must be over another for the two to be a pile.
IN_VIEW = 0.25  # A card that shows less than this is buried: it is not watched for its own sake.
OTHER_WAY_UP = 135  # Degrees.
MOST_TRACKS = 200  # More than any deck. Beyond it the oldest are forgotten.
LATELY_LEFT = 24


@dataclass(eq=False, slots=True)
class Track:
    number: int
    quad: Quad
    name: str | None
    flat: Picture  # As it was read.
    likeness: Likeness  # As it last lay.
    fine: Picture  # The whole table at that time.
    landed: float
    likely: tuple[str, ...]
    confidence: float = 0.0  # In the first of those.
    showed: float = -inf  # When it first did.
    came: float = 0.0  # How far it was seen to.
    taken: float = inf
    nudged: float = -inf
    doubted: float | None = None  # Since when something may have happened to it.
    missed: float | None = None  # Since when it has not been found, though its place is in view.
    glimpsed: bool = False  # It was only ever seen between fingers, so even its guesses may be wrong.
    readings: int = 0  # Further tries at a name that it lacks.

    @property
    def middle(self) -> Point:
        return np.asarray(self.quad.sum(axis=0) / 4)


def covered_share(lower: Quad, upper: Quad) -> float:
    return shared_area(lower, upper) / max(cv2.contourArea(lower), 1)


class Layout:
    def __init__(self, shape: tuple[int, ...], numbers: "count[int]") -> None:
        self.tracks: list[Track] = []  # Lowest first.
        self.left: deque[Track] = deque(maxlen=LATELY_LEFT)
        self.numbers = numbers
        self._uppermost = np.zeros(shape[:2], np.uint8)  # At each pixel, one more than a track's index.
        self.in_view: dict[Track, Mask] = {}  # What shows of each card that is not buried.
        self.tops: list[Track] = []  # Those of them that lie mostly clear of others.
        self.area: Mask = self._uppermost.copy()

    def add(self, track: Track, under: Track | None = None) -> None:
        self.tracks.insert(self.tracks.index(under) if under else len(self.tracks), track)
        del self.tracks[:-MOST_TRACKS]
        self.redraw()

    def remove(self, track: Track) -> None:
        self.tracks.remove(track)
        self.left.append(track)
        self.redraw()

    def redraw(self) -> None:
        self._uppermost[:] = 0
        for index, track in enumerate(self.tracks, 1):
            cv2.fillConvexPoly(self._uppermost, np.round(track.quad * 16).astype(np.int32), index, shift=4)
        showing = np.bincount(self._uppermost.ravel(), minlength=len(self.tracks) + 1)
        self.in_view = {
            track: (self._uppermost == index).view(np.uint8)
            for index, track in enumerate(self.tracks, 1)
            if showing[index] >= IN_VIEW * cv2.contourArea(track.quad)
        }
        self.area = (self._uppermost > 0).view(np.uint8)
        self.tops = [
            track
            for track in self.in_view
            if all(covered_share(track.quad, upper.quad) < 2 * LIES_ON for upper in self.above(track))
        ]

    def touched_by(self, mask: Mask, least: float) -> list[Track]:
        """The cards in view that have at least this many pixels in the mask."""
        counts = np.bincount(self._uppermost[mask.view(bool)], minlength=len(self.tracks) + 1)[1:]
        touched = (self.tracks[index] for index in np.flatnonzero(counts >= least))
        return [track for track in touched if track in self.in_view]

    def above(self, track: Track) -> list[Track]:
        later = self.tracks[self.tracks.index(track) + 1 :]
        return [other for other in later if covered_share(track.quad, other.quad) > 0]

    def pile_at(self, quad: Quad, tracks: Iterable[Track] | None = None) -> list[Track]:
        """The cards that one at this quad lies on, top first."""
        chosen = self.tracks if tracks is None else list(tracks)
        return [track for track in reversed(chosen) if covered_share(track.quad, quad) >= LIES_ON]

    def spread_under(self, top: Track) -> list[Track]:
        """The cards that peep out from under it, and from under those, as in a cascade."""
        spread = [top]
        for track in reversed(self.in_view):
            if track not in self.tops and any(covered_share(track.quad, it.quad) > 0 for it in spread):
                spread.append(track)
        return spread[1:]

    def beneath(self, track: Track) -> list[Track]:
        return self.pile_at(track.quad, self.tracks[: self.tracks.index(track)])

    def has_twin_on(self, top: Track, glance: Glance, quad: Quad, name: str | None) -> bool:
        """Whether its face lies there the other way up. No nudge does that, but baring a twin beneath may."""
        if top not in self.tops or top.glimpsed or top.name != name or name in (None, BACK):
            return False
        may_be_bared = any(name in (it.name, *it.likely[:1]) for it in self.beneath(top)[:1])
        return not may_be_bared and top.likeness.turn(glance, quad) > OTHER_WAY_UP

    def place(self, quad: Quad) -> Place:
        rows, columns = self._uppermost.shape
        x, y = (quad.mean(axis=0) + 0.5).tolist()
        width = card_size(quad)[0]
        return Place(x / columns, y / rows, width / columns, width / rows)

    def mask(self, *quads: Quad) -> Mask:
        return filled(self._uppermost.shape, *quads)
