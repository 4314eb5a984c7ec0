"""Matches on disk: one SQLite file, in which a journal entry is durable before anyone is shown it."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any, Self

from referee.errors import BadInput
from tableref.live.backlog import Backlog
from vision.home import data_folder

FORMAT = 2  # Its journals have batches. The tables are those of format 1.
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never used twice: a match's pictures are filed under it.
    started REAL NOT NULL,                 -- Unix time.
    table_file TEXT NOT NULL,              -- With every option resolved, so that new defaults change nothing.
    cards TEXT NOT NULL,                   -- JSON: the deck's kinds and values. A match outlives its deck.
    source TEXT NOT NULL,                  -- The camera's name. Empty when scored by hand.
    deck_hash TEXT NOT NULL,
    model_hash TEXT NOT NULL,
    result TEXT NOT NULL,                  -- JSON, as it was judged then.
    closed INTEGER NOT NULL DEFAULT 0      -- It was won, or the table gave it up.
);
CREATE TABLE IF NOT EXISTS entries (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    position INTEGER NOT NULL,
    learnt REAL NOT NULL,                  -- Seconds on the match's clock. The entry says when it happened.
    entry TEXT NOT NULL,                   -- JSON.
    PRIMARY KEY (match, position)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""

RESULT_KEYS = {"game", "events", "over", "winners", "scores", "fouls", "reactions"}
# The last is a missing table or column.
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

Json = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class StoredMatch:
    id: int
    started: float
    table_file: str
    cards: Json
    source: str
    result: Json
    closed: bool


class Unreadable(BadInput):
    """The file is damaged, or from a newer release. It is left as it is."""


def read_result(text: str) -> Json:
    result = json.loads(text)
    if not (isinstance(result, dict) and result.keys() >= RESULT_KEYS):
        raise TypeError
    return result


def matches_folder() -> Path:
    return data_folder() / "matches"


def database_file() -> Path:
    return matches_folder() / "matches.sqlite"


class Store:
    """With no path it is kept in memory. Any thread may use it.

    The file is opened when it is first needed, and tried again each time if that fails.
    """

    def __init__(self, path: Path | None, claim: Callable[[], sqlite3.Connection] | None = None) -> None:
        """`claim` is called before the file is opened. What it gives is closed with the file."""
        self.path, self._claim = path, claim
        self.backlog = Backlog()
        self._connection: sqlite3.Connection | None = None
        self._open = ExitStack()
        self._lock = RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.backlog.close()
        self._open.close()

    def begin(
        self, started: float, table_file: str, cards: Json, source: str, hashes: tuple[str, str], result: Json
    ) -> int:
        """`hashes` are the deck's and the model's."""
        with self._complaining(), self._database:
            cursor = self._database.execute(
                "INSERT INTO matches (started, table_file, cards, source, deck_hash, model_hash, result)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (started, table_file, json.dumps(cards), source, *hashes, json.dumps(result)),
            )
        return cursor.lastrowid or 0

    def append(
        self,
        match: int,
        first: int,
        learnt: float,
        entries: Sequence[Json],
        result: Json,
        table_file: str | None,
    ) -> None:
        """All or nothing. `first` counts the entries so far; a `table_file` replaces the match's."""
        with self._complaining(), self._database:
            updated = self._database.execute(
                "UPDATE matches SET result = ?, closed = ?, table_file = coalesce(?, table_file)"
                " WHERE id = ?",
                (json.dumps(result), result["over"], table_file, match),
            )
            if not updated.rowcount:  # It was deleted while these waited for room.
                return
            self._database.executemany(
                "INSERT INTO entries VALUES (?, ?, ?, ?)",
                [
                    (match, position, learnt, json.dumps(entry))
                    for position, entry in enumerate(entries, first)
                ],
            )

    def set_up(self, match: int, cards: Json | None = None, source: str | None = None) -> None:
        """The match goes on with another deck, or another camera."""
        with self._complaining(), self._database:
            self._database.execute(
                "UPDATE matches SET cards = coalesce(?, cards), source = coalesce(?, source) WHERE id = ?",
                (None if cards is None else json.dumps(cards), source, match),
            )

    def give_up(self, match: int) -> None:
        with self._complaining(), self._database:
            self._database.execute("UPDATE matches SET closed = 1 WHERE id = ?", (match,))

    def delete(self, match: int) -> None:
        with self._complaining(), self._database:
            self._database.execute("DELETE FROM matches WHERE id = ?", (match,))

    def matches(self) -> list[StoredMatch]:
        """Newest first."""
        with self._complaining():
            rows = self._database.execute(
                "SELECT id, started, table_file, cards, source, result, closed FROM matches ORDER BY id DESC"
            )
            return [
                StoredMatch(
                    id, started, table_file, json.loads(cards), source, read_result(result), bool(closed)
                )
                for id, started, table_file, cards, source, result, closed in rows
            ]

    def entries(self, match: int) -> list[tuple[float, Json]]:
        """When each was learnt, and the entry."""
        with self._complaining():
            rows = self._database.execute(
                "SELECT learnt, entry FROM entries WHERE match = ? ORDER BY position", (match,)
            )
            return [(learnt, json.loads(entry)) for learnt, entry in rows]

    @property
    def _database(self) -> sqlite3.Connection:
        if self._connection is None:
            with ExitStack() as opening:
                if self._claim:
                    opening.enter_context(closing(self._claim()))
                if self.path:
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                connection = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
                self._prepare(opening.enter_context(closing(connection)))
                self._connection, self._open = connection, opening.pop_all()
        return self._connection

    def _prepare(self, database: sqlite3.Connection) -> None:
        ask = database.execute
        (version,) = ask("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Unreadable(
                f"{self.path}: format {version} is newer than this Table Referee reads: please upgrade"
            )
        is_foreign = version < 1 and ask("SELECT 1 FROM sqlite_master").fetchone()
        if is_foreign or ask("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self._damage()
        # FULL, and the folder too: or a flat battery could bring back the journal, and undo a commit.
        ask("PRAGMA synchronous = EXTRA")
        ask("PRAGMA fullfsync = ON")  # A Mac's plain fsync stops at the drive's cache.
        ask("PRAGMA foreign_keys = ON")
        if version < FORMAT:
            database.executescript(SCHEMA)

    def _damage(self) -> Unreadable:
        return Unreadable(f"{self.path}: the file is damaged; move it away to start a new history")

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (json.JSONDecodeError, TypeError):
            raise self._damage() from None
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE_CODES:
                raise self._damage() from None
            raise BadInput(f"{self.path}: {error}") from None
        except OSError as error:
            raise BadInput(f"{self.path}: {error.strerror}") from None
