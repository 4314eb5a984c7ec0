"""The camera before a match: its picture, advice on the view, and where arms come in."""

import logging
from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread

from referee.sightings import Reach
from referee.zones import Point
from tableref.live.advice import Advice, advise
from tableref.live.lookout import fitted
from vision.capture import Source
from vision.finding import Finder
from vision.pipeline import Watcher
from vision.types import Picture, Quad

ADVICE_SECONDS = 1.0  # Between looks over the whole picture, which are dear.

log = logging.getLogger(__name__)


class Preview:
    """Any thread may read its attributes. A video file is held at its first frame."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.picture: Picture | None = source.cover
        self.advice: list[Advice] | None = (
            None  # Empty if the view is good; None until it has been looked at.
        )
        self.quads: list[Quad] = []  # Of the cards found, as fractions of the picture.
        self.reaches: SimpleQueue[Point] = SimpleQueue()  # Where each arm that reached in crossed the edge.
        self._stopping = Event()
        jobs = [self._advise, self._read] if source.live else [self._advise]
        self._threads = [Thread(target=self._run, args=(job,), name="preview", daemon=True) for job in jobs]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def release(self) -> Source:
        """Stops, and hands over the source, still open."""
        self._stopping.set()
        for thread in self._threads:
            if thread.is_alive():
                thread.join()
        return self.source

    def stop(self) -> None:
        self.release().close()

    def _run(self, job: Callable[[], None]) -> None:
        """A damaged model is reported when the match begins. Here it only means that no advice comes."""
        try:
            job()
        except Exception:
            log.debug("the preview stopped", exc_info=True)

    def _read(self) -> None:
        watcher = Watcher({}, None)
        self.source.catch_up()
        while not self._stopping.is_set() and not self.source.ended:
            if frame := self.source.read():
                self.picture = frame.picture
                for sighting in watcher.step(fitted(frame)):
                    if isinstance(sighting, Reach) and sighting.entry:
                        self.reaches.put(sighting.entry)

    def _advise(self) -> None:
        finder, seen = Finder(), None
        while not self._stopping.is_set():
            if (picture := self.picture) is not None and picture is not seen:
                seen, cards = picture, finder.find(picture)
                self.quads = [(card.quad / picture.shape[1::-1]).astype("float32") for card in cards]
                self.advice = advise(picture, cards, self.source.rate)
            self._stopping.wait(ADVICE_SECONDS if seen is not None else ADVICE_SECONDS / 10)
