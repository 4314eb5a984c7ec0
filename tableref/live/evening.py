"""The data folder for one running program: new matches, the one to resume, and those before."""

import sqlite3
from contextlib import suppress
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
from vision.capture.keeping import is_film, noted


class Fault(Enum):
    SECOND_INSTANCE = auto()
    READ_ONLY = auto()  # Or full.
    DAMAGED = auto()  # Or from a newer release.


class Taken(BadInput):
    pass


class Evening:
    """With a `fault`, play goes on from memory. Only a disk that cannot be written is tried again."""

    def __init__(self) -> None:
        self._fault: tuple[Fault, str] | None = None
        self._store = Store(database_file(), sole_writer)
        self._nothing = Store(None)  # The history, while the file cannot be opened.
        self._books: list[Book] = []  # Those that may know more than the disk does.
        try:
            self._store.matches()
        except (Taken, Unreadable) as error:
            self._fault = (Fault.SECOND_INSTANCE if isinstance(error, Taken) else Fault.DAMAGED, str(error))
            self._store.close()
            self._store = Store(None)
        except BadInput as error:
            self._fault = (Fault.READ_ONLY, str(error))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._store.close()
        self._nothing.close()

    @property
    def fault(self) -> tuple[Fault, str] | None:
        if self._fault and self._store.path:
            with suppress(BadInput):
                self._store.matches()
                self._fault = None
        return self._fault

    @property
    def history(self) -> History:
        return History(self._readable())

    def open_book(self, table: Table, source: Source | None, model: Path | None = None) -> Book:
        name = noted(source.address) if source else ""
        return self._kept(Book.begin(self._store, table, name, model))

    def begin(self, table: Table, source: Source | None, model: Path | None = None) -> Loop:
        """A loop for the window, not yet started. With no source, the match is scored by hand."""
        return self._loop(self.open_book(table, source, model), source, model)

    def unfinished(self) -> StoredMatch | None:
        """The latest match, if it was neither won nor given up."""
        played = self.history.matches()
        return played[0].stored if played and not played[0].stored.closed else None

    def resume(self, stored: StoredMatch, source: Source | None, model: Path | None = None) -> Loop:
        ahead = [book for book in self._books if book.id == stored.id and book.unsaved]
        book = ahead[-1] if ahead else self._kept(Book.reopen(self._store, stored))
        if source and (note := noted(source.address)) != stored.source:
            book.note_source(note)
        return self._loop(book, source, model)

    def give_up(self, stored: StoredMatch) -> None:
        self._store.backlog.add(lambda: self._store.give_up(stored.id))

    def last_table(self) -> tuple[Table, str] | None:
        """With its camera's name, which is empty if it had none. None also if its deck is gone."""
        for stored in self._readable().matches()[:1]:
            with suppress(BadInput):
                # The next evening may have another camera, in another place.
                return replace(parse_table(stored.table_file), mirrored=None, pins={}), stored.source
        return None

    def latest_tables(self) -> list[Table]:
        """The latest of each game, newest first, even if its deck is gone."""
        latest = {stored.result["game"]: stored for stored in reversed(self._readable().matches())}
        tables = []
        for stored in sorted(latest.values(), key=lambda it: -it.id):
            with suppress(BadInput):
                tables.append(replace(parse_table(stored.table_file, lambda _: None), mirrored=None, pins={}))
        return tables

    def last_camera(self) -> str:
        """As it was noted with the latest match that had one."""
        return next(
            (it.source for it in self._readable().matches() if it.source and not is_film(it.source)), ""
        )

    def _loop(self, book: Book, source: Source | None, model: Path | None) -> Loop:
        album = Album(book.id if self._store.path else None)
        loop = Loop(LiveMatch(book, album, learns=True), source)
        loop.clip, loop.speed, loop.model = Clip(), 1.0, model
        loop.asks_seats = True
        return loop

    def _kept(self, book: Book) -> Book:
        self._books = [*self._books, book] if book.unsaved else [book]
        return book

    def _readable(self) -> Store:
        self._store.backlog.flush()
        return self._nothing if self.fault and self._store.path else self._store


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
