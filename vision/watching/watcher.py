"""The one step from a frame to its sightings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

import cv2

from referee.sightings import Sighting
from vision.finding import Finder
from vision.mirror import Mirror
from vision.naming import Namer
from vision.types import Frame, Picture, Quad
from vision.watching.glance import Glance, glance_at, peek_at
from vision.watching.table import Table

WARM_UP_SECONDS = 0.09  # A camera's first frames are often torn, or badly exposed.
QUIET_SECONDS = (
    0.4  # A quiet table is judged this often even so, for daylight and for what comes very slowly.
)
PEEK_LEVELS = 8  # Of 255: more than noise leaves in a peek.


@dataclass(frozen=True, slots=True)
class LyingCard:
    track: int
    quad: Quad  # In the frame's pixels.
    name: str | None
    under: tuple[Quad, ...] = ()  # The cards that peep out from under it.


class Watcher:
    """Watches one table. Seats are where each player's arms come in, as fractions of the picture.

    Every place is in the picture as the source gives it. Unless `mirrored` is given, the cards tell it.
    """

    def __init__(
        self,
        seats: Mapping[str, tuple[float, float]],
        namer: Namer | None,
        finder: Finder | None = None,
        mirrored: bool | None = None,
    ) -> None:
        self._seats, self._finder = dict(seats), finder or Finder()
        self.mirror = Mirror(namer, mirrored)
        self._numbers = count(1)
        self._began: float | None = None
        self._table: Table | None = None
        self._peek: Picture | None = None  # At the last frame that was judged, while the table is quiet.

    def step(self, frame: Frame, behind: bool = False) -> list[Sighting]:
        """What this frame made known. The frame's picture is kept, and must not be written to.

        A caller that has fallen `behind` its camera has arms followed, and close looks put off.
        """
        if self._began is None:
            self._began = frame.t
        if frame.t - self._began < WARM_UP_SECONDS:
            return []
        if self._table and self._table.is_quiet:
            peek = peek_at(frame)
            if self._is_unchanged(frame, peek, self._table.glance):
                return self._table.wait(frame.t)
            self._peek = peek
        else:
            self._peek = None
        glance = glance_at(frame)
        sightings: list[Sighting] = []
        if self._table and self._table.glance.small.shape != glance.small.shape:
            sightings, self._table = self.finish(), None  # Another shape is another view: start afresh.
        if self._table is None:
            self._table = Table(glance, self._seats, self._finder, self.mirror, self._numbers)
        return sightings + self._table.step(glance, behind)

    def finish(self) -> list[Sighting]:
        """What was still held back when the source ended."""
        return self._table.finish() if self._table else []

    @property
    def cards(self) -> list[LyingCard]:
        """The cards that lie in view, lowest first: of a pile, only its top. Never one that is held."""
        if self._table is None:
            return []
        in_frame, layout = self._table.glance.in_frame, self._table.layout
        return [
            LyingCard(
                top.number,
                in_frame(top.quad),
                top.name,
                tuple(in_frame(it.quad) for it in layout.spread_under(top)),
            )
            for top in layout.tops
        ]

    def righted(self, frame: Frame) -> tuple[Frame, list[LyingCard]]:
        """The latest frame and its cards, as a camera that does not mirror would give them."""
        across = partial(self.mirror.across, frame.picture)
        cards = [replace(it, quad=across(it.quad), under=tuple(map(across, it.under))) for it in self.cards]
        return Frame(frame.t, self.mirror.righted(frame.picture)), cards

    def picture_of(self, track: int) -> Picture | None:
        """The flattened card the right way round, if it is lying or has lately left."""
        if self._table is None:
            return None
        known = (*self._table.layout.tracks, *self._table.layout.left)
        return next((self.mirror.righted(each.flat) for each in known if each.number == track), None)

    def name(self, track: int, card: str) -> None:
        """Gives a lying card the name that has been learnt for it."""
        for each in self._table.layout.tracks if self._table else ():
            if each.number == track:
                each.name = card

    def _is_unchanged(self, frame: Frame, peek: Picture, last: Glance) -> bool:
        if self._peek is None or frame.t - last.t > QUIET_SECONDS or frame.picture.shape != last.full.shape:
            return False
        return cv2.norm(peek, self._peek, cv2.NORM_INF) <= PEEK_LEVELS
