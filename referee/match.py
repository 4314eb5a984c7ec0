"""A match as the rules see it: a replay of its record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from referee.calls import Ruling, Topic
from referee.events import Event
from referee.game import Header
from referee.journal import Add, Author, Batch, Change, Redo, Undo, as_batch, in_force, resolve

OWN_ACT_SECONDS = 60.0


def replay(header: Header, events: Iterable[Event]) -> Iterator[Ruling[Any]]:
    state = header.game.start(header)
    for event in events:
        ruling = header.game.judge(state, event)
        state = ruling.state
        yield ruling


def verdict(header: Header, events: Iterable[Event]) -> dict[str, Any]:
    """What `judge --json` prints."""
    state = header.game.start(header)
    fouls, slaps = [], []
    for index, ruling in enumerate(replay(header, events)):
        state = ruling.state
        if foul := ruling.foul:
            fouls.append({"index": index, "foul": str(foul.foul), "player": foul.player})
        else:
            slaps += [(index, it.player) for it in ruling.calls if it.topic is Topic.SLAP]
    result = {
        "fouls": fouls,
        "scores": dict(state.scores),
        "turn": list(state.turn),
        "over": bool(state.winners),
        "winners": list(state.winners),
        **state.details(),
    }
    if races := header.game.races:
        result["slaps"] = [{"index": index, races.slap_names: player} for index, player in slaps]
    return result


@dataclass(frozen=True, slots=True)
class Judged:
    id: str
    event: Event
    ruling: Ruling[Any]


class Match:
    """A journal with its replay kept up to date. After an edit, only what follows it is judged again."""

    def __init__(self, header: Header, journal: Iterable[Change] = ()) -> None:
        self.header = header
        self.journal = list(journal)
        self.timeline: list[Judged] = []
        self.start = header.game.start(header)
        self._judge_again()

    @property
    def state(self) -> Any:
        return self.timeline[-1].ruling.state if self.timeline else self.start

    @property
    def events(self) -> list[Event]:
        return [judged.event for judged in self.timeline]

    def to_undo(self, now: float) -> int | None:
        """The table's own last act while it is fresh in their minds, whatever the camera wrote since."""
        for place, act in reversed(self.acts.items()):
            if act.t < now - OWN_ACT_SECONDS:
                break
            if act.author is Author.TABLE:
                return place
        return next(reversed(self.acts), None)

    def submit(self, change: Change) -> Sequence[Judged]:
        """Appends the change, and gives the events that were judged because of it."""
        self.journal.append(change)
        if isinstance(change, Undo | Redo):
            return self._judge_again()
        act = as_batch(change)
        new = {it.id: it.event for it in act.edits if isinstance(it, Add) and it.after is None}
        if len(new) < len(act.edits) or self._ids.intersection(new):
            return self._judge_again()
        self.acts[len(self.journal) - 1] = act
        if act.author is Author.TABLE:
            self.undone.clear()
            self._note_word(act)
        return self._judge(new.items())

    def _note_word(self, act: Batch) -> None:
        self.ruled.update(edit.id for edit in act.edits)
        self.answered.add(act.question)

    def _judge(self, entries: Iterable[tuple[str, Event]]) -> Sequence[Judged]:
        same = len(self.timeline)
        for id, event in entries:
            self._ids.add(id)
            self.timeline.append(Judged(id, event, self.header.game.judge(self.state, event)))
        return self.timeline[same:]

    def _judge_again(self) -> Sequence[Judged]:
        self.acts, self.undone = in_force(self.journal)
        self.ruled: set[str] = set()  # The events that the table has added, edited or undone.
        self.answered: set[str | None] = set()
        for place, change in enumerate(self.journal):
            if not isinstance(change, Undo | Redo):
                act = as_batch(change)
                if (act.author is Author.TABLE) == (place in self.acts):
                    self._note_word(act)
        record = resolve(self.journal)
        self._ids = {id for id, _ in record}
        same = 0
        for judged, entry in zip(self.timeline, record, strict=False):
            if (judged.id, judged.event) != entry:
                break
            same += 1
        del self.timeline[same:]
        return self._judge(record[same:])
