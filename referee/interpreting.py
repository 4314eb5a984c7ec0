"""How a game turns sightings into events: `(memory, state, sighting) → (memory, edits, questions)`.

memory = header.game.interpreter(header, pins, seats)
for sighting in sightings:
    reading = memory.read(match.state, sighting)
    memory = reading.memory
    for edit in reading.edits:
        match.submit(edit)
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf, nextafter
from typing import Any, ClassVar, Generic, Self, cast

from referee.desk import OVERTAKING_SECONDS, Desk, Memory, Point
from referee.doubts import Doubts
from referee.game import Header, S
from referee.journal import Add, Edit, Stand, Void
from referee.questions import Answer, Question
from referee.sightings import Landed, Left, Reach, Settled, Sighting
from referee.zones import CARD_RADIUS, Zone

__all__ = ["CARD_RADIUS", "Answer", "Interpreter", "Point", "Question", "Reading", "Zone"]

PAUSE_SECONDS = 0.15


@dataclass(frozen=True, slots=True)
class Reading(Generic[S]):
    memory: Interpreter[S]
    edits: tuple[Edit, ...] = ()
    questions: tuple[Question, ...] = ()
    lapsed: tuple[str, ...] = ()  # Questions whose answer can no longer change a score.
    repaired: tuple[str, ...] = ()  # Fouls that were put right on the table. They stay in the record.


def _without_pauses(sightings: list[Sighting]) -> list[Sighting]:
    """A card that one hand puts down and takes again at once has only paused in it.

    So has one that was never read, and went as it came, whoever seemed to take it.
    """
    landed = {it.track: it for it in sightings if isinstance(it, Landed) and it.seat}
    paused = {
        it.track
        for it in sightings
        if isinstance(it, Left) and (card := landed.get(it.track))
        if (card.seat == it.seat and it.t - card.t < PAUSE_SECONDS) or (not card.card and it.t == card.t)
    }
    return [it for it in sightings if not (isinstance(it, Landed | Left) and it.track in paused)]


@dataclass(frozen=True, slots=True)
class _Ahead:
    """What has been written before the camera settled."""

    edits: tuple[Edit, ...]
    memory: Interpreter[Any]  # The interpreter as it was when it wrote them.
    since: tuple[Sighting, ...] = ()  # What that one has not been shown.


class Interpreter(Memory, ABC, Generic[S]):
    """An interpreter's memory. The public methods never change it: they work on a copy, and return that.

    Sightings are learnt out of order, so they wait for a `Settled`, and are then read as they happened.
    Plain play cannot wait so long. A copy therefore reads on at once, and what it writes goes into the
    record if it is beyond doubt; should the settled reading turn out otherwise, that is taken out again.
    """

    PINS: ClassVar[tuple[str, ...]] = ()  # The zones that a table file may pin.

    def __init__(
        self,
        header: Header,
        pins: Mapping[str, Point] | None = None,
        seats: Mapping[str, Point] | None = None,
        run: str = "seen",
    ) -> None:
        """`run` starts the id of every event, and must differ each time that a match is resumed."""
        self.desk: Desk[S] = Desk(header, pins or {}, seats or {}, run)
        self.doubts = Doubts(self.desk)
        self._waiting: list[Sighting] = []
        self._ahead: _Ahead | None = None
        self._forget()

    def read(self, state: S, sighting: Sighting) -> Reading[S]:
        return self.read_together(state, [sighting])

    def read_together(self, state: S, sightings: Sequence[Sighting]) -> Reading[S]:
        """What one frame made known. Read one by one, the first would be judged without the others."""
        draft = self._after(state, lambda it: it._take_in(sightings))
        if draft._ahead or not all(isinstance(it, Settled | Reach) for it in sightings):
            draft._read_ahead([it for it in sightings if not isinstance(it, Settled)])
        return draft._reading()

    def finish(self, state: S) -> Reading[S]:
        """The film has ended: writes what was complete, and only waiting for more to be seen."""
        draft = self._after(state, lambda it: it._take_in_the_end())
        draft._retract()
        return draft._reading()

    def resync(self, state: S, t: float, lying: Sequence[Landed], write: bool = True) -> Reading[S]:
        """Forgets what was under way, and takes the cards lying now as the table.

        With `write`, the record is brought into step too; without (after an undo), only the memory is.
        """
        draft = self._draft(state, from_ahead=True)
        draft._waiting.clear()
        draft.doubts.drop_all()
        zones = draft.zones
        draft.desk.lying = {card.track: card for card in lying}
        draft.desk.now = max(t, draft.desk.now)
        draft._forget()
        draft._resync(zones, write)
        reading = draft._reading()
        return reading if write else replace(reading, edits=(), questions=())

    @property
    def zones(self) -> tuple[Zone, ...]:
        """Where the nest or the piles have been found, and the cards that are being shown."""
        return (self._ahead.memory if self._ahead else self)._zones()

    @abstractmethod
    def _zones(self) -> tuple[Zone, ...]: ...

    @abstractmethod
    def _forget(self) -> None:
        """Sets up the game's own memory, empty."""

    @abstractmethod
    def _see(self, sighting: Sighting) -> None:
        """`desk.lying` already shows it."""

    @abstractmethod
    def _tick(self) -> None:
        """`desk.now` has moved on."""

    @abstractmethod
    def _hurry(self) -> None:
        """Writes what looks complete, without waiting to see whether more belongs to it."""

    @abstractmethod
    def _finish(self) -> None: ...

    @abstractmethod
    def _resync(self, zones: Sequence[Zone], write: bool) -> None: ...

    def _after(self, state: S, step: Callable[[Self], None]) -> Self:
        """A copy that has taken the step. Its edits leave out what was written ahead, or take that back."""
        draft = self._draft(state)
        step(draft)
        if ahead := draft._ahead:
            edits = draft.desk.edits
            if all(mine == its for mine, its in zip(edits, ahead.edits, strict=False)):
                unconfirmed = ahead.edits[len(edits) :]
                draft._ahead = replace(ahead, edits=unconfirmed) if unconfirmed else None
                del edits[: len(ahead.edits)]
            else:
                draft = self._draft(state)
                draft._retract()
                step(draft)
        return draft

    def _read_ahead(self, news: Sequence[Sighting]) -> None:
        scout = self.copied()
        scout._ahead = None
        scout.desk.clear()
        scout._catch_up(inf)
        if not scout.desk.state.winners:
            scout._hurry()
        desk, edits = scout.desk, tuple(scout.desk.edits)
        written = self._ahead.edits if self._ahead else ()
        is_plain = all(isinstance(it, Add) or (isinstance(it, Stand) and it.stands) for it in edits)
        if edits[: len(written)] != written:
            self._retract()
            self._read_ahead(news)
        elif edits and is_plain and not (desk.is_contested or desk.questions or desk.state.winners):
            self.desk.edits += edits[len(written) :]
            self._ahead = _Ahead(edits, scout)
        elif self._ahead:
            self._ahead = replace(self._ahead, since=(*self._ahead.since, *news))

    def _retract(self) -> None:
        if ahead := self._ahead:
            undone = (Void(it.id) if isinstance(it, Add) else Stand(it.id, False) for it in ahead.edits)
            self.desk.edits += undone
            self.desk.written = ahead.memory.desk.written  # An id is never used again.
        self._ahead = None

    def _take_in(self, sightings: Sequence[Sighting]) -> None:
        for sighting in sightings:
            if isinstance(sighting, Settled):
                self._catch_up(sighting.t)
                self._pass_time(sighting.t)
            else:
                self._waiting.append(sighting)

    def _take_in_the_end(self) -> None:
        self._catch_up(inf)
        if not self.desk.state.winners:
            self._finish()

    def _catch_up(self, settled: float) -> None:
        self._waiting = _without_pauses(self._waiting)
        # A card counts as landed when it is let go, which may be after it has been slapped or covered.
        landings: dict[int | None, float] = {}
        for card in (it for it in self._waiting if isinstance(it, Landed)):
            under = landings.get(card.covers, -inf)
            landings[card.track] = (
                nextafter(under, inf) if 0 <= under - card.t < OVERTAKING_SECONDS else card.t
            )

        def moment(sighting: Sighting) -> float:
            landed = landings.get(getattr(sighting, "track", None), -inf)
            return landed if isinstance(sighting, Landed) else max(sighting.t, nextafter(landed, inf))

        due = sorted((it for it in self._waiting if moment(it) <= settled), key=moment)
        self._waiting = [it for it in self._waiting if moment(it) > settled]
        for sighting in due:
            self._pass_time(moment(sighting))
            self.desk.follow(sighting)
            if not self.desk.state.winners:
                self._see(sighting)

    def _pass_time(self, t: float) -> None:
        if t > self.desk.now:
            self.desk.now = t
            if self.desk.state.winners:
                self.doubts.drop_all()
            else:
                self._tick()
                self.doubts.tick()

    def _draft(self, state: S, from_ahead: bool = False) -> Self:
        """Once somebody else has built on what was written ahead, it can no longer be taken back."""
        ahead = self._ahead
        if ahead and (from_ahead or state != ahead.memory.desk.state):
            draft = cast(Self, ahead.memory.copied())
            draft._waiting, draft.desk.asked, draft.desk.edits = list(ahead.since), self.desk.asked, []
        else:
            draft = self.copied()
            draft.desk.clear()
        if not draft._ahead:
            draft.desk.state = state
        return draft

    def _reading(self) -> Reading[S]:
        desk = self.desk
        return Reading(
            self, tuple(desk.edits), tuple(desk.questions), tuple(desk.lapsed), tuple(desk.repaired)
        )
