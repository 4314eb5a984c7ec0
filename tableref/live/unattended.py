"""Refereeing with no window, for `tableref watch` and the Python API."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from referee.errors import BadInput
from referee.sightings import Settled, Sighting
from tableref.live.book import Book
from tableref.live.evening import Evening
from tableref.live.lookout import Lookout
from tableref.live.loop import Loop
from tableref.live.match import LiveMatch
from tableref.live.reports import is_report, replay
from tableref.live.store import Store
from tableref.live.table import read_seating, read_table
from tableref.sources import open_source
from vision.capture import Source
from vision.capture.source import Report


@contextmanager
def refereeing(
    source: str | Path, table_file: Path | None, model: Path | None, warn: Report
) -> Iterator[Loop]:
    """Whatever can be refused is, before the first warning."""
    if is_report(source):
        loop = replay(Path(source))
        loop.match.watch_with(Lookout.of(loop.match.book.table, model))
        yield loop
        return
    table = read_table(required(table_file))
    lookout = Lookout.of(table, model)
    if lookout.scout:
        lookout.scout.warn = warn
    with ExitStack() as stack:
        frames = stack.enter_context(open_source(source, warn))
        if lacking := table.header.game.check_deck(table.header.cards):
            warn(f"deck {table.deck}: {lacking}")
        if frames.live:
            evening = stack.enter_context(Evening())
            book = evening.open_book(table, frames, model)
            if book.unsaved:
                warn(f"this match will be saved only if that becomes possible before it ends: {book.unsaved}")
            elif evening.fault:
                warn(f"this match will not be saved: {evening.fault[1]}")
        else:  # A file can be watched again, so only a camera's match goes into the history.
            book = Book.begin(stack.enter_context(Store(None)), table)
        match = LiveMatch(book)
        match.watch_with(lookout)
        loop = Loop(match, frames)
        loop.model, loop.warn = model, warn
        yield loop
        if book.unsaved:
            warn(f"the end of this match was not saved: {book.unsaved}")
        warn_of_drops(frames, warn)


def sightings(
    source: str | Path, table_file: Path | None, model: Path | None, warn: Report
) -> Iterator[Sighting]:
    """Seeing knows no game, so seats or a deck that do not fit the game are only warned of."""
    unfit = None
    if is_report(source):
        loop = replay(Path(source))
        frames, lookout = loop.source, Lookout.of(loop.match.book.table, model)
    else:
        path = required(table_file)
        lookout = Lookout.over(*read_seating(path), model)
        try:
            read_table(path)
        except BadInput as error:
            unfit = str(error)
        frames = open_source(source, warn)
    assert frames
    with frames:
        if unfit:
            warn(f"{unfit} (the sightings do not depend on it)")
        yield from (it for it in lookout.sightings(frames) if not isinstance(it, Settled))
    warn_of_drops(frames, warn)


def required(table_file: Path | None) -> Path:
    if table_file is None:
        raise BadInput("watch needs --table FILE, which names the game and the seats")
    return table_file


def warn_of_drops(source: Source, warn: Report) -> None:
    if source.dropped:
        warn(f"{source.name}: {source.dropped} frames came too fast for this machine, and were dropped")
