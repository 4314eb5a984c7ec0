"""The journal is the match: changes are only ever appended, and the record follows from them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, get_args

from referee.errors import BadInput
from referee.events import Event

START = ""  # As `Add.after`: before every event.


@dataclass(frozen=True, slots=True)
class Add:
    id: str  # Chosen by whoever adds the event, and its name from then on.
    event: Event
    after: str | None = None  # None: at the end.


@dataclass(frozen=True, slots=True)
class Replace:
    id: str
    event: Event


@dataclass(frozen=True, slots=True)
class Void:
    id: str


@dataclass(frozen=True, slots=True)
class Stand:
    id: str
    stands: bool = True


Edit = Add | Replace | Void | Stand


class Author(StrEnum):
    TABLE = "table"
    CAMERA = "camera"


@dataclass(frozen=True, slots=True)
class Batch:
    """The edits of one act, which are stored, undone and redone together. A bare edit is the table's."""

    author: Author
    edits: tuple[Edit, ...]
    t: float = 0.0
    question: str | None = None  # The one that it answers.
    example: str | None = None  # The file that the answer added to the deck.


@dataclass(frozen=True, slots=True)
class Undo:
    act: int | None = None  # Its place in the journal. None: the latest that is still in force.


@dataclass(frozen=True, slots=True)
class Redo:
    """Restores the act that was last undone, unless the table has done something else since."""


Change = Edit | Batch | Undo | Redo
Acts = dict[int, Batch]  # By place in the journal.

_KINDS: dict[str, type[Change]] = {it.__name__.lower(): it for it in get_args(Change)}


def as_batch(change: Edit | Batch) -> Batch:
    return change if isinstance(change, Batch) else Batch(Author.TABLE, (change,))


def in_force(journal: Iterable[Change]) -> tuple[Acts, Acts]:
    """The acts that count, in order, and those that can be redone, the next last."""
    done: Acts = {}
    undone: Acts = {}
    for place, change in enumerate(journal):
        if isinstance(change, Undo):
            act = next(reversed(done), None) if change.act is None else change.act
            if act is not None and act in done:
                undone[act] = done.pop(act)
        elif isinstance(change, Redo):
            if undone:
                done = dict(sorted([*done.items(), undone.popitem()]))
        else:
            done[place] = as_batch(change)
            if done[place].author is Author.TABLE:
                undone.clear()
    return done, undone


def resolve(journal: Iterable[Change]) -> list[tuple[str, Event]]:
    """The record, with each event's id. An edit of an event that is not there does nothing."""
    events: dict[str, Event] = {}
    order = [START]  # Void events keep their place in it, until they are added again.
    placed = {START}

    def place_of(id: str) -> int:  # Edits are nearly always near the end.
        return next(place for place in range(len(order) - 1, -1, -1) if order[place] == id)

    for edit in (edit for act in in_force(journal)[0].values() for edit in act.edits):
        match edit:
            case Add() if edit.id not in events:
                if edit.id in placed:
                    del order[place_of(edit.id)]
                is_inserted = edit.after is not None and edit.after in placed and edit.after != edit.id
                order.insert(place_of(edit.after or START) + 1 if is_inserted else len(order), edit.id)
                placed.add(edit.id)
                events[edit.id] = edit.event
            case Replace() if edit.id in events:
                events[edit.id] = edit.event
            case Stand() if edit.id in events:
                events[edit.id] = replace(events[edit.id], stands=edit.stands)
            case Void():
                events.pop(edit.id, None)
    return [(id, events[id]) for id in order if id in events]


def change_to_dict(change: Change) -> dict[str, Any]:
    stored = {field.name: getattr(change, field.name) for field in fields(change)}
    if isinstance(change, Add | Replace):
        stored["event"] = change.event.to_dict()
    elif isinstance(change, Batch):
        stored["edits"] = [change_to_dict(edit) for edit in change.edits]
    return {"change": type(change).__name__.lower(), **stored}


def change_from_dict(stored: Mapping[str, Any], read_event: Callable[[object], Event]) -> Change:
    """`read_event` is the match's `Header.event_reader()`."""
    given = dict(stored)
    if "event" in given:
        given["event"] = read_event(given["event"])
    try:
        if "edits" in given:
            given["edits"] = tuple(change_from_dict(edit, read_event) for edit in given["edits"])
            given["author"] = Author[given["author"].upper()]
        return _KINDS[given.pop("change")](**given)
    except (AttributeError, KeyError, TypeError):
        raise BadInput("an entry of the match's journal is damaged") from None
