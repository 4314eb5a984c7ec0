"""A match as the rules see it: a replay of its record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from referee.calls import Ruling, Topic
from referee.events import Event
from referee.game import Header
from referee.journal import Add, Change, in_force, resolve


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
        self._start = header.game.start(header)
        self._ids: set[str] = {change.id for change in self.journal if isinstance(change, Add)}
        self._judge_again()

    @property
    def state(self) -> Any:
        return self.timeline[-1].ruling.state if self.timeline else self._start

    @property
    def events(self) -> list[Event]:
        return [judged.event for judged in self.timeline]

    @property
    def can_undo(self) -> bool:
        return bool(in_force(self.journal)[0])

    @property
    def can_redo(self) -> bool:
        return bool(in_force(self.journal)[1])

    def submit(self, change: Change) -> Sequence[Judged]:
        """Appends the change, and gives the events that were judged because of it."""
        self.journal.append(change)
        if isinstance(change, Add):
            is_new = change.id not in self._ids
            self._ids.add(change.id)
            if is_new and change.after is None:
                self._judge(change.id, change.event)
                return self.timeline[-1:]
        return self._judge_again()

    def _judge(self, id: str, event: Event) -> None:
        self.timeline.append(Judged(id, event, self.header.game.judge(self.state, event)))

    def _judge_again(self) -> Sequence[Judged]:
        record = resolve(self.journal)
        same = 0
        for judged, entry in zip(self.timeline, record, strict=False):
            if (judged.id, judged.event) != entry:
                break
            same += 1
        del self.timeline[same:]
        for id, event in record[same:]:
            self._judge(id, event)
        return self.timeline[same:]
