"""The journal is the match: changes are only ever appended, and the record follows from them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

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


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the latest change that is still in force."""


@dataclass(frozen=True, slots=True)
class Redo:
    """Restores the change that was last undone, unless another has been made since."""


Edit = Add | Replace | Void | Stand
Change = Edit | Undo | Redo

_KINDS: dict[str, type[Change]] = {it.__name__.lower(): it for it in (Add, Replace, Void, Stand, Undo, Redo)}


def in_force(journal: Iterable[Change]) -> tuple[list[Edit], list[Edit]]:
    """The edits that count, and those that can be redone."""
    done: list[Edit] = []
    undone: list[Edit] = []
    for change in journal:
        if isinstance(change, Undo | Redo):
            source, target = (done, undone) if isinstance(change, Undo) else (undone, done)
            if source:
                target.append(source.pop())
        else:
            done.append(change)
            undone.clear()
    return done, undone


def resolve(journal: Iterable[Change]) -> list[tuple[str, Event]]:
    """The record, with each event's id. An edit of an event that is not there does nothing."""
    events: dict[str, Event] = {}
    following: dict[str, str | None] = {START: None}  # A linked list. Void events keep their place in it.
    last = START
    for edit in in_force(journal)[0]:
        match edit:
            case Add() if edit.id not in following:
                before = edit.after if edit.after is not None and edit.after in following else last
                following[edit.id], following[before] = following[before], edit.id
                events[edit.id] = edit.event
                if before == last:
                    last = edit.id
            case Replace() if edit.id in events:
                events[edit.id] = edit.event
            case Stand() if edit.id in events:
                events[edit.id] = replace(events[edit.id], stands=edit.stands)
            case Void():
                events.pop(edit.id, None)
    record = []
    current = following[START]
    while current is not None:
        if current in events:
            record.append((current, events[current]))
        current = following[current]
    return record


def change_to_dict(change: Change) -> dict[str, Any]:
    stored = {field.name: getattr(change, field.name) for field in fields(change)}
    if isinstance(change, Add | Replace):
        stored["event"] = change.event.to_dict()
    return {"change": type(change).__name__.lower(), **stored}


def change_from_dict(stored: Mapping[str, Any], read_event: Callable[[object], Event]) -> Change:
    """`read_event` is the match's `Header.event_reader()`."""
    given = dict(stored)
    if "event" in given:
        given["event"] = read_event(given["event"])
    try:
        return _KINDS[given.pop("change")](**given)
    except (KeyError, TypeError):
        raise BadInput("an entry of the match's journal is damaged") from None
