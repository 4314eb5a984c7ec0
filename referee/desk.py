"""What every interpreter works with: the cards and arms on the table, and the record that it is writing."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, Generic, Self

from referee.calls import Call, Message
from referee.cards import BACK
from referee.events import Event
from referee.game import Header, S
from referee.journal import Add, Edit, Stand
from referee.questions import Answer, Question
from referee.sightings import Landed, Left, Moved, Named, Place, Reach, Sighting, Withdrew

Point = tuple[float, float]  # Fractions of the picture's width and height.

ARM_SECONDS = 3.0  # An arm that has been in for longer is resting, or its going back was missed.
OVERTAKING_SECONDS = 0.3  # A card may be let go so much sooner than the one that it lands on.
FLIGHT_SECONDS = 0.3  # A thrown card may come to rest so long after its arm has gone.


class Memory:
    """A part of an interpreter's memory: immutable values, flat collections of them, and other parts."""

    def copied(self, parts: dict[int, Any] | None = None) -> Self:
        parts = {} if parts is None else parts
        if id(self) not in parts:
            parts[id(self)] = twin = copy(self)
            for name, value in vars(self).items():
                if isinstance(value, Memory):
                    setattr(twin, name, value.copied(parts))
                elif isinstance(value, dict | list | set):
                    setattr(twin, name, value.copy())
        twin_of_self: Self = parts[id(self)]
        return twin_of_self


def apart(one: Place, other: Place) -> float:
    """In card widths."""
    return one.distance(other.x, other.y)


class Desk(Memory, Generic[S]):
    def __init__(
        self, header: Header, pins: Mapping[str, Point], seats: Mapping[str, Point], run: str
    ) -> None:
        self.header = header
        self.pins = dict(pins)
        self.seats = dict(seats)
        self.state: S = header.game.start(header)
        self.now = 0.0  # Everything before this has been read.
        self.lying: dict[int, Landed] = {}  # By track, with its latest place and name.
        self.arms: dict[str, float] = {}  # Those that are in, and since when.
        self.withdrawn: dict[str, float] = {}
        self.knows_backs = False  # Without a taught back, a card face down is merely nameless.
        self.written = self.asked = 0  # Counts, from which ids are made.
        self._run = run
        self._latest = 0.0
        self.clear()

    def clear(self) -> None:
        self.edits: list[Edit] = []
        self.questions: list[Question] = []
        self.lapsed: list[str] = []
        self.repaired: list[str] = []
        self.is_contested = False  # It has written something that a late sighting might excuse or undo.

    def follow(self, sighting: Sighting) -> None:
        match sighting:
            case Landed():
                self.lying[sighting.track] = sighting
                self.knows_backs |= BACK in (sighting.card, *sighting.likely)
            case Left():
                self.lying.pop(sighting.track, None)
            case Moved() if sighting.track in self.lying:
                self.lying[sighting.track] = replace(self.lying[sighting.track], place=sighting.place)
            case Named() if sighting.track in self.lying:
                self.lying[sighting.track] = replace(self.lying[sighting.track], card=sighting.card)
            case Reach() if sighting.seat:
                self.arms[sighting.seat] = sighting.t
            case Withdrew() if sighting.seat:
                self.arms.pop(sighting.seat, None)
                self.withdrawn[sighting.seat] = sighting.t

    def arms_in(self) -> list[str]:
        """The latest to come in is first, and any that have only just gone back are last."""
        recent = [seat for seat, since in self.arms.items() if self.now - since <= ARM_SECONDS]
        gone = [seat for seat, t in self.withdrawn.items() if self.now - t <= FLIGHT_SECONDS]
        return list(dict.fromkeys([*sorted(recent, key=lambda seat: -self.arms[seat]), *gone]))

    def seats_by_distance(self, place: Place) -> list[tuple[float, str]]:
        return sorted((place.distance(*at), seat) for seat, at in self.seats.items())

    @staticmethod
    def is_face_down(card: Landed) -> bool:
        return card.card == BACK or (card.card is None and card.likely[:1] == (BACK,))

    def may_be_face_down(self, card: Landed) -> bool:
        return self.is_face_down(card) or (card.card is None and not self.knows_backs)

    def foul(self, event: Event, state: S | None = None) -> Call | None:
        return self.header.game.find_foul(state or self.state, event)

    def after(self, event: Event, state: S | None = None) -> S:
        """The state if the event counted as played."""
        played: S = self.header.game.judge(state or self.state, replace(event, stands=True)).state
        return played

    def in_order(self, t: float) -> float:
        """The `t` for an event. One that had to wait for another goes after it, so time never runs back."""
        self._latest = max(self._latest, round(t, 3))
        return self._latest

    def write(self, event: Event, is_sure: bool = False) -> str:
        """A foul waits for the camera to settle, unless it `is_sure`."""
        id = self.new_id()
        self.edits.append(Add(id, event))
        ruling = self.header.game.judge(self.state, event)
        self.state = ruling.state
        self.is_contested |= ruling.foul is not None and not is_sure
        return id

    def let_stand(self, id: str, event: Event) -> None:
        self.edits.append(Stand(id))
        self.state = self.after(event)

    def ask(self, message: Message, answers: Iterable[Answer], track: int | None = None) -> str:
        question = Question(self.new_question_id(), self.now, message, tuple(answers), track)
        self.questions.append(question)
        return question.id

    def new_id(self) -> str:
        self.written += 1
        return f"{self._run}-{self.written}"

    def new_question_id(self) -> str:
        self.asked += 1
        return f"{self._run}-asked-{self.asked}"
