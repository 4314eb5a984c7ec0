"""The data folder for one running program: new matches, the one to resume, and those before."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Self

from referee.errors import BadInput
from tableref.live.album import Album
from tableref.live.book import Book
from tableref.live.clip import Clip
from tableref.live.history import History
from tableref.live.loop import Loop
from tableref.live.match import LiveMatch
from tableref.live.store import Store, StoredMatch, Unreadable, database_file, matches_folder
from tableref.live.table import Table, parse_table
from vision.capture import Source
from vision.capture.keeping import noted


class Fault(Enum):
    SECOND_INSTANCE = auto()
    READ_ONLY = auto()  # Or full.
    DAMAGED = auto()  # Or from a newer release.


class Taken(BadInput):
    pass


class Evening:
    """With a `fault`, play goes on from memory, and nothing on the disk is touched."""

    def __init__(self) -> None:
        self.fault: tuple[Fault, str] | None = None
        self._open = ExitStack()
        try:
            self._open.enter_context(closing(sole_writer()))
            self._store = self._open.enter_context(Store(database_file()))
            self._store.matches()
        except BadInput as error:
            self._fall_back(error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._open.close()

    @property
    def history(self) -> History:
        return History(self._store)

    def open_book(self, table: Table, source: Source | None, model: Path | None = None) -> Book:
        name = noted(source.address) if source else ""
        try:
            return Book.begin(self._store, table, name, model)
        except BadInput as error:
            self._fall_back(error)
            return Book.begin(self._store, table, name, model)

    def begin(self, table: Table, source: Source | None, model: Path | None = None) -> Loop:
        """A loop for the window, not yet started. With no source, the match is scored by hand."""
        return self._loop(self.open_book(table, source, model), source, model)

    def unfinished(self) -> StoredMatch | None:
        """The latest match, if it was neither won nor given up."""
        played = self.history.matches()
        return played[0].stored if played and not played[0].stored.closed else None

    def resume(self, stored: StoredMatch, source: Source | None, model: Path | None = None) -> Loop:
        return self._loop(Book.reopen(self._store, stored), source, model)

    def give_up(self, stored: StoredMatch) -> None:
        with suppress(BadInput):  # At worst it is offered once more.
            self._store.give_up(stored.id)

    def last_table(self) -> tuple[Table, str] | None:
        """With its camera's name, which is empty if it had none. None also if its deck is gone."""
        for stored in self._store.matches()[:1]:
            with suppress(BadInput):
                # The next match may have another camera.
                return replace(parse_table(stored.table_file), mirrored=None), stored.source
        return None

    def _loop(self, book: Book, source: Source | None, model: Path | None) -> Loop:
        album = Album(book.id if self._store.path else None)
        loop = Loop(LiveMatch(book, album, learns=True), source)
        loop.clip, loop.speed, loop.model = Clip(), 1.0, model
        return loop

    def _fall_back(self, error: BadInput) -> None:
        faults: dict[type, Fault] = {Taken: Fault.SECOND_INSTANCE, Unreadable: Fault.DAMAGED}
        self.fault = (faults.get(type(error), Fault.READ_ONLY), str(error))
        self._open.close()
        self._store = self._open.enter_context(Store(None))


def sole_writer() -> sqlite3.Connection:
    """A lock, held until it is closed. SQLite's works on every system, and ends with a process that dies."""
    folder = matches_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"{folder}: cannot be written: {getattr(error, 'strerror', error)}") from None
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Taken(f"{folder}: another Table Referee is using it") from None
        raise BadInput(f"{folder}: cannot be written: {error}") from None
    return lock
