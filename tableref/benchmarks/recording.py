"""What the watcher reported of a film, frame by frame. A decoder is tuned and tested on it with no pixels."""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass
from itertools import chain, repeat
from operator import itemgetter
from pathlib import Path
from typing import Any, cast, get_args

import numpy as np

from referee.cards import Card
from referee.sightings import Place, Sighting
from tableref.live.book import Book
from tableref.live.lookout import Lookout, fitted
from tableref.live.match import LiveMatch
from tableref.live.snapshot import Snapshot
from tableref.live.store import Store
from tableref.live.table import Table, parse_table, table_text
from vision.pipeline import Watcher
from vision.types import Frame

Line = Mapping[str, Any]
Step = tuple[float, Sequence[Sighting]]  # A frame's time, and what it made known.

BLANK = np.zeros((9, 16, 3), np.uint8)
_KINDS = {kind.__name__: kind for kind in get_args(Sighting)}


@dataclass(frozen=True, slots=True)
class Recording:
    table: Table
    steps: Sequence[Step]
    truth: Sequence[Line]  # The true record, button presses included. Only scoring reads it.
    presses: Sequence[Line] = ()
    lags: Sequence[float] = ()  # For each step, the seconds from its frame until the watcher had seen it.
    in_view: Sequence[tuple[float, Line]] = ()  # When each card that was played first lay clear of hands.

    def save(self, path: Path) -> None:
        stored = {
            "table": table_text(self.table),
            "cards": {name: astuple(card) for name, card in self.table.header.cards.items()},
            "truth": self.truth,
            "presses": self.presses,
            "lags": self.lags,
            "in_view": self.in_view,
            "steps": [(t, [(type(it).__name__, asdict(it)) for it in seen]) for t, seen in self.steps],
        }
        path.write_text(json.dumps(stored, default=float), "utf-8")


def load(path: Path) -> Recording:
    stored = json.loads(path.read_text("utf-8"))
    cards = {name: Card(*card) for name, card in stored["cards"].items()}
    steps = [(t, [_sighting(*it) for it in seen]) for t, seen in stored["steps"]]
    table = parse_table(stored["table"], lambda _: cards)
    return Recording(table, steps, stored["truth"], stored["presses"], stored["lags"], stored["in_view"])


def watched(table: Table, frames: Iterable[Frame], truth: Sequence[Line] = ()) -> Recording:
    """A frame waits while those before it are seen, as it would from a camera."""
    lookout, t, done = Lookout.of(table), 0.0, 0.0
    steps: list[Step] = []
    lags = []
    for frame in chain(frames, [None]):
        t, start = frame.t if frame else t, time.process_time()
        sightings = lookout.see(fitted(frame) if frame else None)
        done = max(done, t) + time.process_time() - start
        if sightings:
            steps.append((t, sightings))
            lags.append(done - t)
    return Recording(table, steps, truth, lags=lags)


class NoWatcher:
    cards = ()

    def picture_of(self, track: int) -> None:
        return None


class Playback(Lookout):
    """Reports what it is handed."""

    def __init__(self, deck: str) -> None:
        super().__init__(cast(Watcher, NoWatcher()), None, deck)
        self.next: Sequence[Sighting] = ()

    def see(self, frame: Frame | None, behind: bool = False) -> list[Sighting]:
        sightings, self.next = self.next, ()
        return list(sightings)


def replay(recording: Recording, listener: Callable[[Snapshot, float], None]) -> LiveMatch:
    """Through the live match's own wiring. The buttons are pressed on time, and no question is answered.

    The listener is also told the moment at which a live match would have published the snapshot.
    """
    lags = chain(recording.lags, repeat(0.0))
    steps: list[tuple[float, float, Sequence[Sighting], Line | None]]
    steps = [(t, lag, seen, None) for (t, seen), lag in zip(recording.steps, lags, strict=False)]
    steps += [(press["t"], 0.0, (), press) for press in recording.presses]
    with Store(None) as store:
        match, playback, lead = (
            LiveMatch(Book.begin(store, recording.table)),
            Playback(recording.table.deck),
            0.0,
        )
        match.watch_with(playback)
        match.listener = lambda snapshot: listener(snapshot, lead + time.process_time())
        for t, lag, playback.next, press in sorted(steps, key=itemgetter(0)):
            lead = t + lag - time.process_time()
            match.step(Frame(t, BLANK))
            if press:
                match.press(press)
        match.finish()
    return match


def _sighting(kind: str, fields: Mapping[str, Any]) -> Sighting:
    sighting: Sighting = _KINDS[kind](
        **{name: Place(**it) if name == "place" else _frozen(it) for name, it in fields.items()}
    )
    return sighting


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
