"""Collecting from a source or from photos, off the window's thread."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tableref.datasets.collecting import collect_frames, collect_photos, photos_under
from tableref.datasets.counts import Rarity
from tableref.datasets.cropping import Crop
from tableref.datasets.progress import Stopped, counting
from tableref.datasets.recording import Recording
from tableref.datasets.shots import Reason, Shot
from ui.teaching.jobs import Jobs
from vision.capture import Source, Trouble
from vision.types import Frame, Picture

RAREST_ASKED = 5  # Names.


@dataclass(frozen=True)
class Order:
    dataset: str
    deck: str | None
    model: Path | None
    crop: bool
    frames: int  # From a camera. A file is read to its end.


class CollectingRun(QObject):
    """The job sets its attributes, and the window reads them."""

    laid = Signal(object, bool)  # A layout is kept: the rarest names, and whether someone lays the cards.
    ended = Signal()  # However it ended. What was kept stays.

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._jobs, self.running = jobs, False
        self.recording: Recording | None = None
        self.picture: Picture | None = None
        self.trouble: Trouble | None = None
        self.named, self.unread = 0, list[str]()
        jobs.busy_changed.connect(self._end)

    def from_source(self, order: Order, opening: Callable[[], Source]) -> None:
        def work() -> None:
            with opening() as source:
                recording = self._begin(order, source.live, order.crop and (source.live or "paint"))
                source.catch_up()
                collect_frames(recording, self._frames(source, recording, order.frames))

        self._start(work)

    def from_photos(self, order: Order, folder: Path) -> None:
        def work() -> None:
            photos = counting(photos_under(folder), self._jobs.go_on)
            collect_photos(self._begin(order, live=False, crop=False), photos, self.unread.append, self._see)

        self._start(work)

    def _see(self, picture: Picture) -> None:
        self.picture = picture

    def _start(self, work: Callable[[], None]) -> None:
        def until_stopped() -> None:
            with suppress(Stopped):
                work()

        self.recording, self.picture, self.named, self.unread = None, None, 0, []
        self.running, self.trouble = True, None
        self._jobs.start(until_stopped, lambda _: None)

    def _begin(self, order: Order, live: bool, crop: Crop) -> Recording:
        recording = Recording(order.dataset, order.deck, order.model, crop, order.frames if live else None)
        self.recording = recording
        self.named = recording.name_earlier_frames(self._jobs.go_on)
        rarity = Rarity(recording.dataset)

        def note(shot: Shot) -> None:
            rarity.note(shot)
            if shot.reason is Reason.CHANGED:
                self.laid.emit(rarity.rarest(RAREST_ASKED), live)

        recording.listener = note
        self.laid.emit(rarity.rarest(RAREST_ASKED), live)
        return recording

    def _frames(self, source: Source, recording: Recording, most: int) -> Iterator[Frame]:
        """A camera that gives nothing can still be stopped."""
        done, total = 0, most if source.live else round(source.seconds or 0)
        while not source.ended and self._jobs.go_on(done, total):
            frame, self.trouble = source.read(), source.trouble
            if frame:
                self._see(frame.picture)
                yield frame
                done = recording.saved if source.live else int(frame.t)

    def _end(self, busy: bool) -> None:
        if self.running and not busy:
            self.running = False
            self.ended.emit()
