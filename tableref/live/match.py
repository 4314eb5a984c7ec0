"""The live match: frames and buttons go in, snapshots come out. One thread owns it."""

import secrets
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from referee.decoding.asking import naming
from referee.decoding.decoder import Decoder
from referee.events import Event
from referee.games import MODELS
from referee.journal import Add, Author, Batch, Change, Edit, Redo, Replace, Undo
from referee.match import Judged
from referee.questions import Answer, Question
from referee.sightings import Settled, Sighting
from referee.zones import Point, Zone
from tableref.live.album import Album
from tableref.live.asking import Asking, Lesson
from tableref.live.book import Book
from tableref.live.evidence import Evidence
from tableref.live.finish import FinishCamera
from tableref.live.lookout import Lookout
from tableref.live.masking import public_zones
from tableref.live.snapshot import Snapshot, Undone, View
from tableref.live.table import Table
from tableref.live.tally import better_preset
from vision.decks.editing import encoded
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
        self._decoder: Decoder | None = None  # It outlasts its camera, for the questions that are left.
        self.zones: tuple[Zone, ...] = ()
        self._waiting: deque[tuple[Event, ...]] = deque()
        self._asking = Asking()
        self._finish_camera = FinishCamera(book.table.header.game.races)
        self._evidence = Evidence(album) if album else None
        self._resync_at: float | None = None
        self._keeps_preset = False
        self.snapshot = Snapshot(book.table, book.match.state, ())
        self._publish_record(())

    def watch_with(self, lookout: Lookout) -> None:
        """A source begins, perhaps in the middle of the match."""
        self.lookout, self._lead, self._decoder = lookout, None, None
        self._asking.since = len(self.book.match.journal)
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
        if self._evidence and (view := self._view()):
            self._evidence.film(self._frame, view.zones)
            self._finish_camera.film(self._frame, self.zones)
            self._publish(view=view, finishes=self._finish_camera.finishes)
        return sightings

    def finish(self, ended: bool = False) -> list[Sighting]:
        """The source is gone, or has `ended`. The match may go on by hand."""
        sightings = []
        if self.lookout and self._decoder:
            self._take_in(sightings := self.lookout.see(None))
            if self._resync_at is None:
                self._decoder.finish()
                self._decode()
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

    def press(self, *lines: Line) -> None:
        """What a camera cannot know, said now. The lines are one act."""
        moment = {"t": round(self.now, 3)} if self._is_watching else {}
        if events := tuple(self._event({**moment, **line}) for line in lines):
            self._waiting.append(events)
        self._release_presses()

    def correct(self, change: Edit | Undo | Redo) -> None:
        """The table has the last word: an undo, a redo or an edit of the timeline."""
        self._release_presses(at_once=True)
        match, acts, undone = self.book.match, dict(self.book.match.acts), None
        if isinstance(change, Redo):
            self._submit(change)
        elif not isinstance(change, Undo):
            self._submit(Batch(Author.TABLE, (change,), self.now))
        elif (act := match.to_undo(self.now)) is not None:
            before = {it.id: it.event for it in match.timeline}
            self._submit(Undo(act))
            events = {it.id: it.event for it in match.timeline} | before
            ids = dict.fromkeys(edit.id for edit in acts[act].edits)
            undone = Undone(acts[act], tuple(events[id] for id in ids if id in events))
        self._asking.keep_deck_in_step(self.book.table.deck, acts, match.acts)
        self._decode()
        self._publish(undone=undone)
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
        self._survey()
        if event:
            self.correct(Add(new_id(), event))

    def answer(self, question_id: str, choice: int) -> None:
        if question := self._asking.open.get(question_id):  # It may have lapsed as the finger came down.
            self._answered(question, question.answers[choice])

    def name_card(self, question_id: str, card: str) -> None:
        """Answers which card that was with one that the referee did not offer."""
        question = self._asking.open.get(question_id)
        event = question and next((it for it in self.book.match.timeline if it.id == question.event), None)
        if question and event:
            self._answered(question, naming(self.book.table.header, event.id, event.event, card))

    def settle_preset(self, preset: str | None) -> None:
        """Switches and judges everything again; None keeps the rules. No switch is offered after this."""
        self._keeps_preset = True
        if preset:
            self.change_table(self.book.table.with_preset(preset))
        else:
            self._publish_record(())

    def set_table(self, table: Table) -> None:
        """Other seats or another deck. The next frame needs a new lookout."""
        self.finish()
        self.change_table(table)

    def pin(self, zone: str, at: Point) -> None:
        """The table has said where a pile or the nest lies."""
        self.change_table(replace(self.book.table, pins={**self.book.table.pins, zone: at}))

    def change_table(self, table: Table) -> None:
        """It is stored with the match, which is judged again."""
        self.book.judge_again(table)
        self._start_afresh()
        self._publish_record(())
        self._survey()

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
        assert self._decoder
        self._finish_camera.see(sightings)
        self._decoder.see(sightings, is_blind=self._resync_at is not None)
        if self._resync_at is None:
            if sightings:
                self._decode()
        elif any(isinstance(it, Settled) and it.t >= self._resync_at for it in sightings):
            self._resync_at = None
            self._survey()

    def _decode(self) -> None:
        """Brings the record, and then the questions, into step with all that has been seen and said."""
        decoder, asking = self._decoder, self._asking
        if decoder is None or (self.lookout and self._resync_at is not None):
            return
        if edits := decoder.decode(asking.names(self.book.match.acts)):
            self._submit(Batch(Author.CAMERA, tuple(edits), self.now))
        self.zones = decoder.zones
        if asking.follow(decoder.questions(), self.lookout):
            self._publish_questions()
        if not decoder.repaired <= self.snapshot.repaired:
            self._publish(repaired=self.snapshot.repaired | decoder.repaired)

    def _submit(self, change: Change) -> None:
        """Judges, commits, and only then publishes. Every change to the match comes this way."""
        news = self.book.write([change], self.now)
        if self.album and self._evidence and isinstance(change, Batch) and (view := self._view()):
            self._evidence.note(news)
            self._finish_camera.note(news, self.book.match.timeline)
            for edit in change.edits:
                if isinstance(edit, Add) and (edit.after is None or change.author is Author.CAMERA):
                    self.album.keep(edit.id, view)
        self._publish_record(news)

    def _answered(self, question: Question, answer: Answer) -> None:
        example, lookout = None, self.lookout
        if answer.card and question.track is not None:
            picture = self._asking.pictures.get(question.id) if self._learns else None
            lesson = Lesson(
                question.track,
                answer.card,
                lookout.deck if lookout else self.book.table.deck,
                picture,
                lookout.namer if lookout else None,
            )
            self._asking.lessons[len(self.book.match.journal)] = lesson
            example = None if picture is None else encoded(picture)[0]
            if lookout and lookout.collector:
                lookout.collector.confirm(question.track, answer.card)
        self._submit(Batch(Author.TABLE, answer.edits, self.now, question.id, example))
        self._decode()
        self._asking.keep_deck_in_step(self.book.table.deck, {}, self.book.match.acts)

    def _survey(self) -> None:
        if self.lookout and self._decoder:
            self._decoder.survey(self.now, {card.track for card in self.lookout.watcher.cards})
            self._decode()

    def _start_afresh(self) -> None:
        table, old = self.book.table, self._decoder
        model = MODELS[table.header.game.name](table.header, table.seats, table.pins, run=new_id())
        self._decoder = Decoder(model, self.book.match, old.layout if old else None) if self.lookout else None
        self.zones = ()
        self._asking.follow((), None)
        self._publish_questions()

    def _release_presses(self, at_once: bool = False) -> None:
        while self._waiting and (at_once or self._is_due(self._waiting[0][0])):
            edits = tuple(Add(new_id(), event) for event in self._waiting.popleft())
            self.pressed.update(edit.id for edit in edits)
            self._submit(Batch(Author.TABLE, edits, self.now))
            self._decode()

    def _is_due(self, event: Event) -> bool:
        decoder = self._decoder
        if decoder is None or not self._is_watching or event.t is None or event.t <= decoder.settled:
            return True
        is_foul = self.book.table.header.game.find_foul(self.book.match.state, event)
        return not is_foul or self.now - event.t >= FOUL_WAIT_SECONDS

    def _event(self, line: Line) -> Event:
        return self.book.table.header.event_reader()(line)

    def _view(self) -> View | None:
        if self._frame is None or self.lookout is None or self.album is None:
            return None
        picture = self._frame.picture
        zones = public_zones(self.zones, self.book.table.pins, picture.shape[1], picture.shape[0])
        return View(self.now, zones, picture, tuple(self.lookout.watcher.cards))

    def _publish_record(self, news: Sequence[Judged]) -> None:
        book, match = self.book, self.book.match
        self._publish(
            table=book.table,
            state=match.state,
            timeline=tuple(match.timeline),
            news=tuple(news),
            undone=None,
            can_undo=bool(match.acts),
            can_redo=bool(match.undone),
            reasons={**self.snapshot.reasons, **(self._decoder.reasons if self._decoder else {})},
            better_preset=None if self._keeps_preset else better_preset(book.table, match),
            unsaved=book.unsaved,
        )

    def _publish_questions(self) -> None:
        asking = self._asking
        self._publish(
            questions=tuple(asking.open.values()),
            question_pictures={id: it for id, it in asking.pictures.items() if id in asking.open},
        )

    def _publish(self, **changed: Any) -> None:
        self.snapshot = replace(self.snapshot, **changed)
        self.listener(self.snapshot)


def new_id() -> str:
    return secrets.token_hex(6)
