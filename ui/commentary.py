"""A live match on the terminal, for `watch` and `demo --headless`."""

import json
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from referee.match import Judged
from referee.report import call_line
from tableref.live.history import record_text
from tableref.live.loop import Loop
from tableref.live.snapshot import Snapshot


class Commentary:
    """Prints each event, call and question once, as it comes."""

    def __init__(self, first: Snapshot) -> None:
        self._last = first
        self._told = {judged.id: judged for judged in first.timeline}

    def __call__(self, snapshot: Snapshot) -> None:
        last, self._last = self._last, snapshot
        if snapshot.timeline is not last.timeline:
            self._tell_changes({judged.id: judged for judged in snapshot.timeline})
        for question in snapshot.questions:
            if question not in last.questions:
                answers = " / ".join(str(answer.label) for answer in question.answers)
                tell(question.t, f"Unsure. {question.message} {answers}")
        for id in sorted(snapshot.repaired - last.repaired):
            if foul := foul_of(self._told.get(id)):
                tell(None, f"  The foul has been put right: {foul}.")

    def _tell_changes(self, record: dict[str, Judged]) -> None:
        """The whole record is compared, since amending one event can make a later one a foul, or fair."""
        told, self._told = self._told, record
        for gone in (judged for id, judged in told.items() if id not in record):
            tell_event(gone, "(withdrawn) ")
        for id, judged in record.items():
            before = told.get(id)
            if before is judged or (
                before and (before.event, foul_of(before)) == (judged.event, foul_of(judged))
            ):
                continue
            tell_event(judged, "(amended) " if before else "")
            if foul_of(before) and not foul_of(judged):
                tell(None, "  It was no foul.")
            for call in judged.ruling.calls:
                tell(None, "  " + call_line(call, judged.event))


def foul_of(judged: Judged | None) -> str:
    foul = judged.ruling.foul if judged else None
    return f"{foul.foul}" + (f" by {foul.player}" if foul.player else "") if foul else ""


def tell_event(judged: Judged, remark: str) -> None:
    line = judged.event.to_dict()
    t, name = line.pop("t", None), line.pop("event")
    fields = ", ".join(f"{key} {in_words(value)}" for key, value in line.items())
    tell(t, remark + f"{name}: {fields}".rstrip(": "))


def in_words(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key}={in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return " ".join(map(in_words, value)) or "nothing"
    return value if isinstance(value, str) else json.dumps(value)


def tell(t: float | None, text: str) -> None:
    print(f"{'' if t is None else f'{t:.1f} s':>9}  {text}", flush=True)


def warn(line: str) -> None:
    print(f"tableref: warning: {line}", file=sys.stderr, flush=True)


def print_match(loop: Loop, record_only: bool) -> bool:
    """Whether it was cut short. The record comes last, since a later moment can amend an earlier event."""
    match = loop.match
    header = match.book.table.header
    if not record_only:
        print(f"{header.game.title}: {', '.join(header.players)}", flush=True)
        match.listener = Commentary(match.snapshot)
    with stopping_gently(loop) as interrupted:
        loop.play_out()
    if record_only:
        print(record_text(match.book.match), end="", flush=True)
    else:
        scores = ", ".join(f"{player} {score}" for player, score in match.snapshot.state.scores.items())
        print(f"Events: {len(match.snapshot.timeline)}. Scores: {scores}.", flush=True)
    return bool(interrupted)


@contextmanager
def stopping_gently(loop: Loop) -> Iterator[list[int]]:
    """Ctrl-C is how a camera's match ends, so it waits for the frame in hand. A second one does not."""
    heard: list[int] = []
    if threading.current_thread() is not threading.main_thread():
        yield heard
        return

    def stop(number: int, _: object) -> None:
        if heard:
            raise KeyboardInterrupt
        heard.append(number)
        loop.stop()

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield heard
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
