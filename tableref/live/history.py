"""Past matches: who won, how each player does, and a match as a file."""

import csv
import io
import json
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from referee.match import Match
from referee.names import fold
from referee.record import record_lines
from tableref.live.album import Album
from tableref.live.book import Book
from tableref.live.store import Store, StoredMatch
from vision.saving import write_whole

COLUMNS = ("t", "event", "player", "target", "card")  # An event's other fields share one cell.
FORMULA_STARTS = ("=", "+", "-", "@")

Cell = str | float


@dataclass(frozen=True, slots=True)
class Played:
    stored: StoredMatch
    started: float  # Unix time.
    game: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    scores: Mapping[str, int]
    over: bool


@dataclass(slots=True)
class PlayerRecord:
    name: str
    matches: int = 0
    wins: int = 0
    fouls: int = 0
    reactions: list[list[float]] = field(default_factory=list)  # Seconds, by match, oldest first.


class History:
    """Results are read as they were judged on the night, not judged again."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def matches(self) -> list[Played]:
        """Newest first. One in which nothing happened is left out."""
        return [played(stored) for stored in self._store.matches() if stored.result["events"]]

    def players(self) -> list[PlayerRecord]:
        """Most wins first. A name is one player in any spelling, and is shown as it was last typed."""
        records: dict[str, PlayerRecord] = {}
        for match in reversed(self.matches()):
            result = match.stored.result
            for name in match.players:
                record = records.setdefault(fold(name), PlayerRecord(name))
                record.name = name
                record.matches += match.over
                record.wins += name in match.winners
                record.fouls += result["fouls"][name]
                if reactions := result["reactions"].get(name):
                    record.reactions.append(reactions)
        return sorted(records.values(), key=lambda record: (-record.wins, fold(record.name)))

    def record(self, stored: StoredMatch) -> str:
        return record_text(Book.reopen(self._store, stored).match)

    def export_record(self, stored: StoredMatch, path: Path) -> None:
        write_whole(path, self.record(stored).encode())

    def export_csv(self, stored: StoredMatch, path: Path) -> None:
        text = io.StringIO()
        # Quoted throughout, since in some countries a spreadsheet also starts a cell at a semicolon.
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(map(inert, row) for row in rows(Book.reopen(self._store, stored).match))
        write_whole(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8.

    def delete(self, stored: StoredMatch) -> None:
        self._store.delete(stored.id)
        if self._store.path:
            Album(stored.id).delete()


def played(stored: StoredMatch) -> Played:
    result = stored.result
    scores, winners = result["scores"], tuple(result["winners"])
    return Played(stored, stored.started, result["game"], tuple(scores), winners, scores, result["over"])


def record_text(match: Match) -> str:
    return "".join(f"{line}\n" for line in record_lines(match.header, match.events))


def rows(match: Match) -> Iterator[list[Cell]]:
    """An event a row, with everyone's score after it."""
    players = match.header.players
    yield ["index", *COLUMNS, "details", "foul", *(f"score of {player}" for player in players)]
    for index, judged in enumerate(match.timeline):
        line, foul = judged.event.to_dict(), judged.ruling.foul
        cells = [line.pop(column, None) for column in COLUMNS]
        yield [
            index,
            *("" if cell is None else cell for cell in cells),
            json.dumps(line, ensure_ascii=False) if line else "",
            str(foul.foul) if foul else "",
            *(judged.ruling.state.scores[player] for player in players),
        ]


def inert(cell: Cell) -> Cell:
    """A leading apostrophe is how a spreadsheet is told that something is text."""
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(FORMULA_STARTS):
        return f"'{cell}"
    return cell
