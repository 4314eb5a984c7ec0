"""Whether naming and judging keep their pace in a large deck and a long record."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice

import cv2

from referee.match import verdict
from referee.record import read_record
from tableref.benchmarks.speed.row import Row
from tableref.benchmarks.speed.studio import Studio
from tableref.simulator.match import Line
from tableref.training.scenes import faces
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.material import Material
from vision.naming import Namer
from vision.types import Picture

FACES, TIMES_NAMING = (100, 1000), 2.0
EVENTS, TIMES_JUDGING = (10_000, 100_000), 12.0
NAMED = 40
REPEATS = 3  # The quickest counts: the others were disturbed.

PLAYERS = ["North", "East", "South", "West"]
# What opens a record, and what may follow for ever. Each has a foul in it.
ENDLESS: dict[str, tuple[Line, list[Line]]] = {
    "mooshtatil": (
        {"event": "nest", "cards": ["a", "b", "c", "d"]},
        [
            {"event": "swap", "player": "North", "took": ["a"], "put": ["e"]},
            {"event": "swap", "player": "South", "took": ["b"], "put": ["f"]},
            {"event": "pass"},
            {"event": "swap", "player": "West", "took": ["e"], "put": ["a"]},
            {"event": "pass"},
        ],
    ),
    "moth": (
        {"event": "flip", "card": "number-5"},
        [
            {"event": "discard", "player": "North", "card": "number-1"},
            {"event": "discard", "player": "East", "card": "number-1"},
            {"event": "discard", "player": "East", "card": "number-5"},
            *({"event": "draw", "player": player} for player in PLAYERS[2:] + PLAYERS),
        ],
    ),
}


def naming_rows(_: Studio) -> Iterator[Row]:
    material = Material()
    deck = [(f"{n // 5}-{n % 5}", faces.animals(Dice(1), divmod(n, 5), material)) for n in range(FACES[1])]
    seen = [cv2.GaussianBlur(face, (5, 5), 0) for _, face in deck[:NAMED]]
    small, large = (_naming(Namer(deck[:count]), seen) / NAMED for count in FACES)
    yield _row(f"Naming among {FACES[1]:,} faces against {FACES[0]}", large, small, TIMES_NAMING)


def record_rows(_: Studio) -> Iterator[Row]:
    """The short record is judged ten times over: the quickest of brief runs is luckier than that of long."""
    times = EVENTS[1] // EVENTS[0]
    for game in ENDLESS:
        few, many = (endless_record(game, count) for count in EVENTS)
        short, long = _judging([few] * times) / times, _judging([many])
        yield _row(
            f"A `{game}` record of {EVENTS[1]:,} events against {EVENTS[0]:,}", long, short, TIMES_JUDGING
        )


def endless_record(game: str, events: int) -> str:
    first, again = ENDLESS[game]
    lines = [{"format": 1, "game": game, "players": PLAYERS}, first, *islice(cycle(again), events - 1)]
    return "\n".join(map(json.dumps, lines))


def _naming(namer: Namer, seen: list[Picture]) -> float:
    return _seconds(lambda: [namer.ranking(flat) for flat in seen])


def _judging(texts: list[str]) -> float:
    def judge() -> None:
        for text in texts:
            record = read_record(text, "record")
            verdict(record.header, record.events)

    return _seconds(judge)


def _seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(REPEATS))


def _row(what: str, large: float, small: float, most: float) -> Row:
    measured = (
        f"{large / small:.1f}× the processor time ({large * 1000:,.1f} ms against {small * 1000:,.1f} ms)"
    )
    return Row(what, measured, f"≤ {most:.0f}×", large / small <= most)
