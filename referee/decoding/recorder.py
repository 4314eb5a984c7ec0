"""The journal edits that turn the end of a record into what a hypothesis tells."""

from collections.abc import Container, Sequence
from dataclasses import replace

from referee.events import Event
from referee.journal import Add, Edit, Replace, Stand, Void

Entry = tuple[str, Event]


def edits_between(
    now: Sequence[Entry], wanted: Sequence[Entry], after: str, said: Container[str]
) -> list[Edit]:
    """`after` is the id before both. Events that the table has `said` are never moved."""
    ids = {id for id, _ in wanted}
    edits: list[Edit] = [Void(id) for id, _ in now if id not in ids]
    rest = {id: event for id, event in now if id in ids}
    for id, event in wanted:
        while id in rest and (first := next(iter(rest))) != id:
            moved = first if id in said else id
            edits.append(Void(moved))
            del rest[moved]
        if (old := rest.pop(id, None)) is None:
            edits.append(Add(id, event, after if rest else None))
        elif not is_same(old, event):
            edits.append(Replace(id, event))
        elif old.stands != event.stands:
            edits.append(Stand(id, event.stands))
        after = id
    return edits


def is_same(one: Event, other: Event) -> bool:
    """But for its moment, and whether it stands."""
    return one is other or replace(one, t=other.t, stands=other.stands) == other
