"""What the watcher reported of a film, frame by frame. A decoder is tuned and tested on it with no pixels."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass
from pathlib import Path
from typing import Any, get_args

from referee.cards import Card
from referee.sightings import Place, Sighting
from tableref.live.lookout import Lookout, fitted
from tableref.live.table import Table, parse_table, table_text
from vision.types import Frame

Line = Mapping[str, Any]
Step = tuple[float, Sequence[Sighting]]  # A frame's time, and what it made known.

_KINDS = {kind.__name__: kind for kind in get_args(Sighting)}


@dataclass(frozen=True, slots=True)
class Recording:
    table: Table
    steps: Sequence[Step]
    truth: Sequence[Line]  # The true record, button presses included. Only scoring reads it.
    presses: Sequence[Line] = ()

    def save(self, path: Path) -> None:
        stored = {
            "table": table_text(self.table),
            "cards": {name: astuple(card) for name, card in self.table.header.cards.items()},
            "truth": self.truth,
            "presses": self.presses,
            "steps": [(t, [(type(it).__name__, asdict(it)) for it in seen]) for t, seen in self.steps],
        }
        path.write_text(json.dumps(stored, default=float), "utf-8")


def load(path: Path) -> Recording:
    stored = json.loads(path.read_text("utf-8"))
    cards = {name: Card(*card) for name, card in stored["cards"].items()}
    steps = [(t, [_sighting(*it) for it in seen]) for t, seen in stored["steps"]]
    return Recording(parse_table(stored["table"], lambda _: cards), steps, stored["truth"], stored["presses"])


def watched(table: Table, frames: Iterable[Frame]) -> list[Step]:
    lookout, t = Lookout.of(table), 0.0
    steps: list[Step] = [(t := frame.t, lookout.see(fitted(frame))) for frame in frames]
    return [step for step in (*steps, (t, lookout.see(None))) if step[1]]


def _sighting(kind: str, fields: Mapping[str, Any]) -> Sighting:
    sighting: Sighting = _KINDS[kind](
        **{name: Place(**it) if name == "place" else _frozen(it) for name, it in fields.items()}
    )
    return sighting


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
