"""The one step from a frame to its sightings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from referee.sightings import Settled, Sighting
from vision.finding import Finder
from vision.mirror import Mirror
from vision.naming import Namer
from vision.perception.evidence import FrameEvidence, Perceiver
from vision.perception.thumbnail import thumbnail_of
from vision.perception.view import View
from vision.tracking.table import Tracking
from vision.types import Frame, Picture, Quad

WARM_UP_SECONDS = 0.09  # A camera's first frames are often torn, or badly exposed.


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
        self._view: tuple[Perceiver, Tracking] | None = None
        self._evidence: FrameEvidence | None = None
        self._t = 0.0

    def step(self, frame: Frame, behind: bool = False) -> list[Sighting]:
        """What this frame made known. The frame's picture is kept, and must not be written to.

        A caller that has fallen `behind` its camera has hands followed, and close looks put off.
        """
        if self._began is None:
            self._began = frame.t
        if frame.t - self._began < WARM_UP_SECONDS:
            return []
        ended: list[Sighting] = []
        if self._view and not self._view[1].plane.view.suits(frame.picture):
            ended, self._view = self.finish(), None  # Another shape is another view: start afresh.
        view = self._view[1].plane.view if self._view else View.of(frame.picture)
        thumbnail = thumbnail_of(frame, view)
        if self._view is None:
            tracking = Tracking(view, thumbnail, self._seats, self._finder, self.mirror, self._numbers)
            self._view = Perceiver(thumbnail), tracking
        (perceiver, tracking), self._t = self._view, frame.t
        evidence = perceiver.see(thumbnail, tracking.pace, tracking.layout.area)
        self._evidence = evidence or self._evidence
        sightings = tracking.step(evidence, behind) if evidence else []
        return ended + sightings + ([] if behind else tracking.settle(frame.t, sightings))

    def finish(self) -> list[Sighting]:
        """What was still held back when the source ended."""
        return (
            [*self._view[1].finish(self._evidence), Settled(self._t)] if self._view and self._evidence else []
        )

    @property
    def cards(self) -> list[LyingCard]:
        """The cards that lie in view, lowest first: of a pile, only its top. Never one that is held."""
        if not (self._view and self._evidence):
            return []
        in_frame, layout = self._evidence.thumbnail.in_frame, self._view[1].layout
        return [
            LyingCard(
                top.number,
                in_frame(top.quad),
                top.name,
                tuple(in_frame(it.quad) for it in layout.spread_under(top)),
            )
            for top in layout.reported_tops
        ]

    def righted(self, frame: Frame) -> tuple[Frame, list[LyingCard]]:
        """The latest frame and its cards, as a camera that does not mirror would give them."""
        across = partial(self.mirror.across, frame.picture)
        cards = [replace(it, quad=across(it.quad), under=tuple(map(across, it.under))) for it in self.cards]
        return Frame(frame.t, self.mirror.righted(frame.picture)), cards

    def picture_of(self, track: int) -> Picture | None:
        """The flattened card the right way round, if it is lying or has lately left."""
        known = (*self._view[1].layout.tracks, *self._view[1].layout.left) if self._view else ()
        return next((self.mirror.righted(each.flat) for each in known if each.number == track), None)

    def name(self, track: int, card: str) -> None:
        """Gives a lying card the name that has been learnt for it."""
        for each in self._view[1].layout.tracks if self._view else ():
            if each.number == track:
                each.naming = replace(each.naming, name=card)
