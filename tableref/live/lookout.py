"""The seeing half of a live match."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from math import inf
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from referee.sightings import Sighting, Touch
from referee.zones import Point
from tableref.eyes import eyes
from tableref.live.masking import shrunk
from tableref.live.table import Table
from tableref.teaching.scout import Scout
from vision.capture import Source
from vision.mirror import Mirror
from vision.naming import Namer
from vision.pipeline import Watcher
from vision.stand_ins import YoloNamer
from vision.types import Frame

if TYPE_CHECKING:
    from tableref.datasets.collector import Collector

LARGEST_PIXELS = 1920  # The longer side. A 4K frame would fill the watcher's memory in a few frames.
REMEMBERED_FRAMES = 600  # Ten seconds at 60 a second: longer than any touch waits to be reported.
APPROACH_SECONDS = 0.1  # A touch is timed from the frames this near it.
MISSED_FRAME = 1.5  # A gap of this many usual ones has a frame missing.


class Lookout:
    def __init__(self, watcher: Watcher, namer: Namer | None, deck: str) -> None:
        self.watcher, self.namer, self._deck = watcher, namer, deck
        self.jitter = 0.0  # Seconds by which a frame's time may be off.
        self.collector: Collector | None = None  # It knows this watcher's tracks, and so ends with it.
        self.scout: Scout | None = None
        self.mirror = Mirror(None)
        self._times: deque[float] = deque(maxlen=REMEMBERED_FRAMES)

    @classmethod
    def of(cls, table: Table, model: Path | None = None) -> "Lookout":
        """Loads the models, and so takes a moment."""
        lookout = cls.over(table.seats, table.deck, table.mirrored, model)
        if lookout.namer and not isinstance(lookout.namer, YoloNamer):  # A YOLO learns only by training.
            lookout.scout = Scout(table.header.game, table.deck, lookout.namer)
        return lookout

    @classmethod
    def over(
        cls, seats: Mapping[str, Point], deck: str, mirrored: bool | None, model: Path | None = None
    ) -> "Lookout":
        finder, namer = eyes(deck, model)
        lookout = cls(Watcher(seats, namer, finder, mirrored), namer, deck)
        lookout.mirror = lookout.watcher.mirror
        return lookout

    def see(self, frame: Frame | None, behind: bool = False) -> list[Sighting]:
        """With no frame: the source has ended. `behind` puts off all close looks."""
        if frame is None:
            sightings = self.watcher.finish()
        else:
            self._times.append(frame.t)
            sightings = self.watcher.step(frame, behind)
            if self.scout:
                sightings += self.scout.see(frame, self.watcher, sightings, behind)
            if self.collector:
                self.collector.offer(*self.watcher.righted(frame), sightings)
        return [self._widened(it) if isinstance(it, Touch) else it for it in sightings]

    def sightings(self, source: Source) -> Iterator[Sighting]:
        """All that a source shows, with no game to make sense of it."""
        source.catch_up()
        for frame in source:
            self.jitter = source.jitter
            yield from self.see(fitted(frame))
        yield from self.see(None)

    @property
    def deck(self) -> str:
        """The one that the table's answers teach."""
        return self.scout.deck if self.scout else self._deck

    def collect(self, on: bool, model: Path | None = None, wait: bool = False) -> None:
        """Frames go into the dataset that is named after the deck. `wait` is for its last frames."""
        if on and not self.collector:
            from tableref.datasets.collector import Collector  # Most evenings never need it.

            self.collector = Collector(self._deck, self._deck, model)
        elif not on and self.collector:
            self.collector.close(wait)
            self.collector = None

    def _widened(self, touch: Touch) -> Touch:
        """A touch is less sure where frames are missing around it, and on a stream whose frames waver."""
        gaps = list(pairwise(self._times))
        usual = median(end - start for start, end in gaps) if gaps else inf
        lost = [
            end - start - usual
            for start, end in gaps
            if start - APPROACH_SECONDS < touch.t < end + APPROACH_SECONDS
            and end - start > MISSED_FRAME * usual
        ]
        return replace(touch, error=touch.error + self.jitter + max(lost, default=0.0))


def fitted(frame: Frame) -> Frame:
    return Frame(frame.t, shrunk(frame.picture, LARGEST_PIXELS))
