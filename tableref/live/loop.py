"""The one loop behind `watch`, `demo` and the window: it feeds a live match with frames and commands."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from referee.errors import BadInput
from referee.sightings import Sighting
from tableref.live.clip import Clip
from tableref.live.lookout import Lookout, fitted
from tableref.live.match import Line, LiveMatch
from vision.capture import Source
from vision.types import Frame

Command = Callable[[LiveMatch], object]

IDLE_SECONDS = 0.1  # The longest that a wait keeps the loop from looking up.
BREAK_SECONDS = 2.0  # A camera that gives no frame for this long may have missed a move.
CATCH_UP_SECONDS = 0.5  # A film that has fallen further behind than this does not rush to catch up.
BEHIND_SECONDS = 0.15  # With this much of a camera's film waiting, close looks are put off...
SHED_SECONDS = 0.4  # ...but for no longer, or a slow machine would never see a card.

log = logging.getLogger(__name__)


class Loop:
    """`run` it here, or `start` it on a thread of its own and `send` it commands."""

    def __init__(self, match: LiveMatch, source: Source | None = None, presses: Iterable[Line] = ()) -> None:
        """`presses` are buttons pressed at set times, in order: the demo's, or a report's."""
        self.match, self.source = match, source
        self.speed: float | None = None  # A film's pace against the clock; None is as fast as can be.
        self.clip: Clip | None = None
        self.model: Path | None = None  # In place of the shipped ones, or of one that was adopted.
        self.complaints: SimpleQueue[str] = SimpleQueue()  # A line for each thing that could not be done.
        self._presses = deque(presses)
        self._commands: SimpleQueue[Command] = SimpleQueue()
        self._thread: Thread | None = None
        self._stopping = self._collecting = False
        self._last: Frame | None = None
        self._looked_at = 0.0
        self._due = 0.0

    def run(self) -> Iterator[list[Sighting]]:
        """Plays the source to its end, or until `stop`, and gives each frame's sightings."""
        while self.source:
            yield self.finish() if self._stopping else self.turn()

    def play_out(self) -> None:
        """Runs until the source ends, or a camera's game is won."""
        for _ in self.run():
            if self.source and self.source.live and self.match.snapshot.state.winners:
                self._stopping = True

    def turn(self) -> list[Sighting]:
        self._obey()
        source, match = self.source, self.match
        match.announce(unsaved=match.book.unsaved)
        if source is None or (match.snapshot.paused and not source.live):
            self._obey(IDLE_SECONDS)
            return []
        if match.lookout is None:
            match.watch_with(Lookout.of(match.book.table, self.model))
        if self._last is None and source.waiting > 1:
            source.catch_up()
        if self._collecting or match.snapshot.collected is not None:
            self._tend_collector()
        frame = source.read()
        if trouble := source.trouble:
            match.look_again()
        match.announce(trouble=trouble, dropped=source.dropped, ended=False)
        if frame:
            return self._show(source, fitted(frame))
        return self.finish() if source.ended else []

    def finish(self) -> list[Sighting]:
        """Closes the source, and judges what was still held back."""
        source, self.source, self._last = self.source, None, None
        ran_out = source is not None and source.ended and not self._stopping
        if source:
            source.close()
        sightings = self.match.finish(ran_out)
        if ran_out:
            self._press_until(self.match.now + BREAK_SECONDS)
        return sightings

    def start(self) -> None:
        self._thread = Thread(target=self._serve, name="match", daemon=True)
        self._thread.start()

    def send(self, command: Command) -> None:
        self._commands.put(command)

    def switch_to(self, source: Source | None) -> None:
        """Goes on with another camera, or by hand."""

        def switch(match: LiveMatch) -> None:
            self.finish()
            self.source = source
            match.announce(progress=None, ended=False)

        self.send(switch)

    def collect(self, on: bool) -> None:
        """Keeps frames for a dataset whenever a source runs."""
        self._collecting = on

    def stop(self) -> None:
        """Commands already sent are still carried out."""
        self._stopping = True
        self.send(lambda _: None)
        if self._thread:
            self._thread.join()

    def _show(self, source: Source, frame: Frame) -> list[Sighting]:
        match, last = self.match, self._last or frame
        self._last, gap = frame, frame.t - last.t
        resized = frame.picture.shape != last.picture.shape
        if resized or (source.live and (gap > BREAK_SECONDS or match.snapshot.paused)):
            match.look_again()
        if self.speed and not source.live:
            self._keep_pace(gap / self.speed)
            if self.source is not source:
                return []
        if source.seconds:
            match.announce(progress=round(min(frame.t / source.seconds, 1.0), 2))
        if match.lookout:
            match.lookout.jitter = source.jitter
        behind = self._sheds(source, frame.t)
        sightings = match.step(frame, behind)
        if match.lookout and match.lookout.scout:
            match.announce(deck_news=match.lookout.scout.news)
        if self.clip and not behind and not match.snapshot.paused:
            self.clip.add(Frame(match.now, frame.picture))
        self._press_until(match.now)
        return sightings

    def _tend_collector(self) -> None:
        lookout = self.match.lookout
        assert lookout
        if lookout.collector and (cause := lookout.collector.stopped):
            self.complaints.put(cause)
            self._collecting = False
        lookout.collect(self._collecting, self.model)
        self.match.announce(collected=lookout.collector.saved if lookout.collector else None)

    def _sheds(self, source: Source, t: float) -> bool:
        """A dropped frame is a misjudged slap, where a card seen late is only a late call."""
        behind = source.waiting > max(1.0, BEHIND_SECONDS * source.rate)
        if behind and 0 <= t - self._looked_at < SHED_SECONDS:
            return True
        self._looked_at = t
        return False

    def _keep_pace(self, seconds: float) -> None:
        self._due = max(self._due + seconds, time.perf_counter() - CATCH_UP_SECONDS)
        while (early := self._due - time.perf_counter()) > 0 and not self._stopping:
            self._obey(min(early, IDLE_SECONDS))

    def _press_until(self, t: float) -> None:
        while self._presses and self._presses[0]["t"] <= t:
            self.match.press(self._presses.popleft())

    def _obey(self, wait: float = 0.0) -> None:
        with suppress(Empty):
            command = self._commands.get(timeout=wait)
            while True:
                try:
                    command(self.match)
                except (BadInput, OSError) as error:
                    self.complaints.put(in_one_line(error))
                command = self._commands.get_nowait()

    def _serve(self) -> None:
        while not self._stopping:
            self._guarded(self.turn)
        self._guarded(self._obey)
        self._guarded(self.finish)

    def _guarded(self, work: Callable[[], object]) -> None:
        """Whatever goes wrong in seeing, the evening can go on by hand."""
        try:
            work()
        except Exception as error:
            if not isinstance(error, BadInput):
                log.exception("the camera's refereeing stopped")
            self.complaints.put(in_one_line(error))
            if self.source:
                self.source.close()
            self.source, self._last = None, None
            self.match.go_blind()


def in_one_line(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return " ".join(str(error).split()) or type(error).__name__
