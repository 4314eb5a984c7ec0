"""Collects during play, on a thread of its own, fed by a queue that drops."""

import logging
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from referee.errors import BadInput
from referee.sightings import Sighting
from tableref.datasets.cropping import Crop
from tableref.datasets.moments import Correction, Moment, Sampler
from tableref.datasets.recording import Recording
from tableref.datasets.sifting import Sifter
from vision.pipeline import LyingCard
from vision.types import Frame

MOST_QUEUED = 4  # Frames.

log = logging.getLogger(__name__)


class Collector:
    """One watcher's frames go into the dataset `name`. Only `close` ever waits."""

    def __init__(self, name: str, deck: str | None, model: Path | None = None, crop: Crop = True) -> None:
        self.stopped: str | None = None  # One line, once it has had to stop.
        self.dropped = 0
        self._recording: Recording | None = None
        self._sampler = Sampler()
        self._queue: SimpleQueue[Moment | None] = SimpleQueue()
        self._thread = Thread(
            target=self._serve, args=(name, deck, model, crop), name="collector", daemon=True
        )
        self._thread.start()

    @property
    def saved(self) -> int:
        return self._recording.saved if self._recording else 0

    def offer(self, frame: Frame, cards: Sequence[LyingCard], sightings: Sequence[Sighting]) -> None:
        """Call it for every frame. The picture is kept for some seconds, and must not be written to."""
        if self.stopped or (moment := self._sampler.moment(frame, cards, sightings)) is None:
            return
        if self._queue.qsize() >= MOST_QUEUED:
            self.dropped += 1
            return
        self._queue.put(moment)
        self._sampler.taken(moment)

    def confirm(self, track: int, name: str) -> None:
        """The table has said what this card is."""
        self._sampler.note(Correction(track, name))

    def corrected(self) -> None:
        """The table has overruled the referee, so the next frame is worth keeping."""
        self._sampler.note(Correction())

    def close(self, wait: bool = True) -> None:
        """Frames that were already offered are still looked at, which takes up to a second."""
        self._queue.put(None)
        if wait:
            self._thread.join()

    def _serve(self, name: str, deck: str | None, model: Path | None, crop: Crop) -> None:
        try:
            self._recording = Recording(name, deck, model, crop)
            sifter = Sifter(self._recording)
            while moment := self._queue.get():
                sifter.step(moment)
            sifter.finish()
        except OSError as error:
            self.stopped = f"{error.filename}: {error.strerror}"
        except Exception as error:  # Whatever goes wrong here, the match goes on.
            if not isinstance(error, BadInput):
                log.exception("collecting stopped")
            self.stopped = str(error) or type(error).__name__
