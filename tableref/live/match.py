"""The live match: frames and buttons go in, snapshots come out. One thread owns it."""

import secrets
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from referee.events import Event
from referee.interpreting import Interpreter, Reading
from referee.journal import Add, Change, Replace
from referee.match import Judged
from referee.questions import Answer, Question
from referee.sightings import Named, Settled, Sighting
from referee.zones import Point, Zone
from tableref.live.album import Album
from tableref.live.asking import Asking, answer_naming
from tableref.live.book import Book
from tableref.live.finish import FinishCamera
from tableref.live.lookout import Lookout
from tableref.live.masking import public_zones
from tableref.live.snapshot import Snapshot, View
from tableref.live.table import Table
from tableref.live.tally import better_preset
from vision.types import Frame

Line = Mapping[str, Any]  # An event, as a line of the record has it.

# A button's event that would be a foul waits for what the camera has yet to report, but no longer than this.
FOUL_WAIT_SECONDS = 3.5  # A card under slapping hands is learnt of that late.
FRESH_LOOK_SECONDS = 1.0  # After a break, for the watcher to find what lies there now.


class LiveMatch:
    def __init__(self, book: Book, album: Album | None = None, learns: bool = False) -> None:
        """With an `album` it shows pictures: the view, one for each event, and photo finishes.

        With `learns`, cards that the table names are kept as examples of the deck.
        """
        self.book, self.album, self._learns = book, album, learns
        self.lookout: Lookout | None = None
        self.listener: Callable[[Snapshot], None] = lambda _: None
        self.now = book.clock
        self.pressed: set[str] = set()  # The ids of the events that came from buttons.
        self._lead: float | None = None  # The match's clock less the source's.
        self._frame: Frame | None = None
        self._memory = self._new_memory()
        self._zones: tuple[Zone, ...] = ()
        self._waiting: deque[Event] = deque()
        self._asking = Asking()
        self._finish_camera = FinishCamera(book.table.header.game.races)
        self._resync_at: float | None = None
        self._keeps_preset = False
        self.snapshot = Snapshot(book.table, book.match.state, ())
        self._publish_record(())

    def watch_with(self, lookout: Lookout) -> None:
        """A source begins, perhaps in the middle of the match."""
        self.lookout, self._lead = lookout, None
        self._start_afresh()
        if self.book.match.timeline:
            self.look_again()

    def step(self, frame: Frame, behind: bool = False) -> list[Sighting]:
        """`behind` says that frames are queueing up: this one is then seen as cheaply as can be."""
        if self.lookout is None:
            self.watch_with(Lookout.of(self.book.table))
        assert self.lookout
        if self._lead is None:
            self._lead = max(0.0, self.now - frame.t)
        self.now = frame.t + self._lead
        if self.snapshot.paused:
            return []
        self._frame = Frame(self.now, frame.picture)
        if self._resync_at == inf:
            self._resync_at = self.now + FRESH_LOOK_SECONDS
        sightings = self.lookout.see(self._frame, behind)
        self._take_in(sightings)
        self._release_presses()
        if self.album:
            self._finish_camera.film(self._frame, self._zones)
            self._publish(view=self._view(), finishes=self._finish_camera.finishes)
        return sightings

    def finish(self, ended: bool = False) -> list[Sighting]:
        """The source is gone, or has `ended`. The match may go on by hand."""
        sightings = []
        if self.lookout:
            self._take_in(sightings := self.lookout.see(None))
            self._follow(self._memory.finish(self.book.match.state))
            self._finish_camera.develop(inf)
        self.go_blind(ended)
        return sightings

    def go_blind(self, ended: bool = False) -> None:
        view = self._view() if ended else None
        if self.lookout:
            self.lookout.collect(False, wait=True)
        self.lookout, self._frame = None, None
        self._release_presses()
        self.book.save()
        self._publish(
            view=view,
            ended=ended,
            trouble=None,
            collected=None,
            finishes=self._finish_camera.finishes,
            unsaved=self.book.unsaved,
        )

    def announce(self, **changed: Any) -> None:
        """Publishes what only the loop knows, if it is new."""
        if any(getattr(self.snapshot, name) != value for name, value in changed.items()):
            self._publish(**changed)
            self._release_presses()

    def submit(self, *changes: Change) -> None:
        """Judges, commits, and only then publishes. Every change to the match comes this way."""
        if not changes:
            return
        news = self.book.write(changes, self.now)
        if self.album and (view := self._view()):
            self._finish_camera.note(news, self.book.match.timeline)
            for change in changes:
                if isinstance(change, Add) and change.after is None:
                    self.album.keep(change.id, view)
        self._publish_record(news)

    def press(self, *lines: Line) -> None:
        """What a camera cannot know, said now."""
        moment = {"t": round(self.now, 3)} if self._is_watching else {}
        self._waiting.extend([self._event({**moment, **line}) for line in lines])
        self._release_presses()

    def correct(self, change: Change) -> None:
        """The table has the last word: an undo, a redo or an edit of the timeline."""
        self._release_presses(at_once=True)
        self.submit(change)
        self._resync(write=False)
        if self.lookout and self.lookout.collector:
            self.lookout.collector.corrected()

    def insert(self, line: Line, after: str) -> None:
        self.correct(Add(new_id(), self._event(line), after))

    def change(self, id: str, line: Line) -> None:
        self.correct(Replace(id, self._event(line)))

    def take_table(self, line: Line | None = None) -> None:
        """Takes the table as it is now: as the camera sees it, and as the `resync` event given says."""
        event = self._event(line) if line else None
        self._release_presses(at_once=True)
        self._resync(write=True)
        if event:
            self.correct(Add(new_id(), event))

    def answer(self, question_id: str, choice: int) -> None:
        if question := self._asking.open.get(question_id):  # It may have lapsed as the finger came down.
            self._answered(question, question.answers[choice])

    def name_card(self, question_id: str, card: str) -> None:
        """Answers which card that was with one that the referee did not offer."""
        question = self._asking.open.get(question_id)
        if question and (answer := answer_naming(question, card, self.book.table.header.event_reader())):
            self._answered(question, answer)

    def settle_preset(self, preset: str | None) -> None:
        """Switches and judges everything again; None keeps the rules. No switch is offered after this."""
        self._keeps_preset = True
        if preset:
            self.book.judge_again(self.book.table.with_preset(preset))
            self._start_afresh()
        self._publish_record(())
        if preset:
            self._resync(write=False)

    def set_table(self, table: Table) -> None:
        """Other seats or another deck. The next frame needs a new lookout."""
        self.finish()
        self.book.judge_again(table)
        self._publish_record(())

    def pin(self, zone: str, at: Point) -> None:
        """The table has said where a pile or the nest lies."""
        self.change_table(replace(self.book.table, pins={**self.book.table.pins, zone: at}))

    def change_table(self, table: Table) -> None:
        """It is stored with the match, which is judged again."""
        self.book.judge_again(table)
        self._start_afresh()
        self._publish_record(())
        self._resync(write=False)

    def pause(self, paused: bool) -> None:
        self._release_presses(at_once=True)
        self._publish(paused=paused)

    def look_again(self) -> None:
        """The camera has missed something: once it has had a fresh look, the table is taken as it lies."""
        self._resync_at = inf  # The next frame says when.

    @property
    def _is_watching(self) -> bool:
        return self._frame is not None and not self.snapshot.paused and not self.snapshot.trouble

    def _take_in(self, sightings: Sequence[Sighting]) -> None:
        assert self.lookout
        for sighting in sightings:
            self.lookout.note(sighting)
        if self._resync_at is None:
            self._read(sightings)
            self._release_presses()
        elif any(isinstance(it, Settled) and it.t >= self._resync_at for it in sightings):
            self._resync_at = None
            self._resync(write=True)

    def _read(self, sightings: Sequence[Sighting]) -> None:
        assert self.lookout
        if not sightings:
            return
        reading, settled = self._memory.read_together(self.book.match.state, sightings), self.lookout.settled
        if any(isinstance(edit, Add) and (edit.event.t or 0) > settled for edit in reading.edits):
            self.lookout.take_as_read(inf)  # Plain play is written without waiting for the camera to settle.
        self._follow(reading)

    def _follow(self, reading: Reading[Any]) -> None:
        self._memory = reading.memory
        if self.album:
            self._zones = self._memory.zones
        self.submit(*(edit for edit in reading.edits if not self.book.has_already(edit)))
        if self.lookout and (reading.questions or reading.lapsed):
            self._asking.follow(reading, self.lookout.watcher.picture_of)
            self._publish_questions()
        if reading.repaired:
            self._publish(repaired=self.snapshot.repaired.union(reading.repaired))

    def _answered(self, question: Question, answer: Answer) -> None:
        picture = self._asking.pictures.get(question.id)
        self._asking.close(question.id)
        self.submit(*(edit for edit in answer.edits if not self.book.has_already(edit)))
        self._publish_questions()
        if answer.card and question.track is not None and self.lookout:
            self._take_in([Named(max(self.lookout.settled, 0.0), question.track, answer.card)])
            if self.lookout.collector:
                self.lookout.collector.confirm(question.track, answer.card)
            if self._learns and picture is not None:
                self.lookout.learn(answer.card, picture)

    def _resync(self, write: bool) -> None:
        """What has not been read yet is read afterwards, so that a card landing just now is still played."""
        if lookout := self.lookout:
            state, t = self.book.match.state, max(lookout.settled, 0.0)
            self._follow(self._memory.resync(state, t, lookout.lying(), write))
            self._read(list(lookout.unread))

    def _start_afresh(self) -> None:
        self._memory, self._zones = self._new_memory(), ()
        self._asking = Asking()  # The memory that would let the old questions lapse is gone.
        self._publish_questions()

    def _release_presses(self, at_once: bool = False) -> None:
        while self._waiting and (at_once or self._is_due(self._waiting[0])):
            self.pressed.add(id := new_id())
            self.submit(Add(id, self._waiting.popleft()))

    def _is_due(self, event: Event) -> bool:
        if (
            self.lookout is None
            or not self._is_watching
            or event.t is None
            or event.t <= self.lookout.settled
        ):
            return True
        is_foul = self.book.table.header.game.find_foul(self.book.match.state, event)
        return not is_foul or self.now - event.t >= FOUL_WAIT_SECONDS

    def _event(self, line: Line) -> Event:
        return self.book.table.header.event_reader()(line)

    def _new_memory(self) -> Interpreter[Any]:
        table = self.book.table
        return table.header.game.interpreter(table.header, table.pins, table.seats, run=new_id())

    def _view(self) -> View | None:
        if self._frame is None or self.lookout is None or self.album is None:
            return None
        picture = self._frame.picture
        zones = public_zones(self._zones, self.book.table.pins, picture.shape[1], picture.shape[0])
        return View(self.now, zones, picture, tuple(self.lookout.watcher.cards))

    def _publish_record(self, news: Sequence[Judged]) -> None:
        book, match = self.book, self.book.match
        self._publish(
            table=book.table,
            state=match.state,
            timeline=tuple(match.timeline),
            news=tuple(news),
            can_undo=match.can_undo,
            can_redo=match.can_redo,
            better_preset=None if self._keeps_preset else better_preset(book.table, match),
            unsaved=book.unsaved,
        )

    def _publish_questions(self) -> None:
        asking = self._asking
        self._publish(questions=tuple(asking.open.values()), question_pictures=dict(asking.pictures))

    def _publish(self, **changed: Any) -> None:
        self.snapshot = replace(self.snapshot, **changed)
        self.listener(self.snapshot)


def new_id() -> str:
    return secrets.token_hex(6)
