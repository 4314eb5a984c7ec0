"""The one loop behind `watch`, `demo` and the window: it feeds a live match with frames and commands."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from referee.errors import BadInput
from referee.sightings import Reach, Sighting
from referee.zones import Point
from tableref.live.changing import after_move, with_deck
from tableref.live.clip import Clip
from tableref.live.lookout import Lookout, fitted
from tableref.live.match import Line, LiveMatch
from vision.camera_motion import CameraMotion, Move
from vision.capture import Source
from vision.capture.keeping import noted
from vision.capture.source import Report
from vision.types import Frame, Picture

Command = Callable[[LiveMatch], object]

IDLE_SECONDS = 0.1  # The longest that a wait keeps the loop from looking up.
BREAK_SECONDS = 2.0  # A camera that gives no frame for this long may have missed a move.
CATCH_UP_SECONDS = 0.5  # A film that has fallen further behind than this does not rush to catch up.
BEHIND_SECONDS = 0.15  # With this much of a camera's film waiting, close looks are put off...
SHED_SECONDS = 0.4  # ...but for no longer, or a slow machine would never see a card.
SETTLE_SECONDS = 1.0  # A camera that was moved is given this long to come to rest.

log = logging.getLogger(__name__)


class Loop:
    """`run` it here, or `start` it on a thread of its own and `send` it commands."""

    def __init__(self, match: LiveMatch, source: Source | None = None, presses: Iterable[Line] = ()) -> None:
        """`presses` are buttons pressed at set times, in order: the demo's, or a report's."""
        self.match, self.source = match, source
        self.speed: float | None = None  # A film's pace against the clock; None is as fast as can be.
        self.clip: Clip | None = None
        self.model: Path | None = None  # In place of the shipped ones, or of one that was adopted.
        self.complaints: SimpleQueue[Exception] = SimpleQueue()  # Each thing that could not be done.
        self.asks_seats = False  # After the camera was moved, it waits for `change_table`. Else it guesses.
        self.warn: Report = lambda _: None
        self.reaches: SimpleQueue[Point] | None = None  # If given, it is told where each arm comes in.
        self._motion = CameraMotion()
        self._move: Move | None = None
        self._is_other_camera = False
        self._steady_at = 0.0
        self._presses = deque(presses)
        self._commands: SimpleQueue[Command] = SimpleQueue()
        self._thread: Thread | None = None
        self._stopping = self._collecting = False
        self._last: Frame | None = None
        self._looked_at = 0.0
        self._due = 0.0

    @property
    def picture(self) -> Picture | None:
        """The latest, not masked."""
        return frame.picture if (frame := self._last) else None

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
        if source is None or (not source.live and (match.snapshot.paused or self._awaits_seats)):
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
            self.source, self._motion, self._move = source, CameraMotion(), None
            match.announce(progress=None, ended=False, guessed_seats=None)
            if source:
                match.book.note_source(noted(source.address))

        self.send(switch)

    def doubt_seats(self) -> None:
        """The camera is not the one that the seats were placed for."""
        self.send(lambda _: setattr(self, "_is_other_camera", True))

    def change_table(self, seats: Mapping[str, Point] | None = None, deck: str | None = None) -> None:
        """Play goes on from the table as it lies. The same deck's name reads that deck again."""

        def change(match: LiveMatch) -> None:
            if deck:
                match.set_table(with_deck(match.book.table, deck, match.book.match.journal))
            if seats:
                self._reseat(seats)

        self.send(change)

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
        if match.lookout is None or not self._tend_seats(frame):
            return []  # The next turn has a lookout for the new table.
        if source.seconds:
            match.announce(progress=round(min(frame.t / source.seconds, 1.0), 2))
        match.lookout.jitter = source.jitter
        behind = self._sheds(source, frame.t)
        sightings = match.step(frame, behind)
        match.announce(mirrored=match.lookout is not None and match.lookout.mirror.is_mirrored)
        if match.lookout and match.lookout.scout:
            match.announce(deck_news=match.lookout.scout.news)
        if self.clip and match.lookout and not behind and not match.snapshot.paused:
            zones = view.zones if (view := match.snapshot.view) else ()
            self.clip.add(Frame(match.now, frame.picture), zones, match.lookout.watcher.cards)
        self._press_until(match.now)
        if (reaches := self.reaches) is not None:
            for sighting in sightings:
                if isinstance(sighting, Reach) and sighting.entry:
                    reaches.put(sighting.entry)
        return sightings

    @property
    def _awaits_seats(self) -> bool:
        is_steady = self._last is not None and self._last.t >= self._steady_at
        return self.asks_seats and self._move is not None and is_steady

    def _tend_seats(self, frame: Frame) -> bool:
        """Nothing is judged while the seats are in doubt. False if they have just been changed."""
        match, before = self.match, self._move
        self._move = move = self._motion.look(frame)
        if move is None and self._is_other_camera:
            self._move = move = Move(None, 1.0)
        guess = after_move(match.book.table, move).seats if move else None
        if guess != match.snapshot.guessed_seats:
            self._steady_at = frame.t + SETTLE_SECONDS
        match.announce(guessed_seats=guess)
        if move or before:
            match.look_again()
        if move and guess and not self.asks_seats and frame.t >= self._steady_at:
            known = "are taken to be where they were" if move.matrix is None else "have been followed"
            self.warn(f"the camera was moved at {match.now:.0f} s; the seats {known}")
            self._reseat(guess)
            return False
        return True

    def _reseat(self, seats: Mapping[str, Point]) -> None:
        table = self.match.book.table
        self.match.set_table(replace(after_move(table, self._move) if self._move else table, seats=seats))
        self._motion, self._move, self._is_other_camera = CameraMotion(), None, False
        self.match.announce(guessed_seats=None)

    def _tend_collector(self) -> None:
        lookout = self.match.lookout
        assert lookout
        if lookout.collector and (cause := lookout.collector.stopped):
            self.complaints.put(BadInput(cause))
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
                    self.complaints.put(error)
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
            self.complaints.put(error)
            if self.source:
                self.source.close()
            self.source, self._last = None, None
            self.match.go_blind()
            self.match.announce(guessed_seats=None)
