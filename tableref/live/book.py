"""A match's journal, judged and kept in the store."""

import hashlib
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from referee import values
from referee.errors import BadInput
from referee.journal import Change, Redo, Undo, as_batch, change_from_dict, change_to_dict
from referee.match import Judged, Match
from tableref.live.store import Store, StoredMatch
from tableref.live.table import Table, parse_table, table_text
from tableref.live.tally import result_of
from vision import adopted, networks
from vision.decks import Card, open_deck


class Book:
    def __init__(self, store: Store, id: int | None, table: Table, match: Match, clock: float = 0.0) -> None:
        """`id` is None until the disk has taken the match."""
        self.store, self.id, self.table, self.match = store, id, table, match
        self.clock = clock  # When the latest entry was learnt.
        self._saved = len(match.journal)
        self._saved_table = table

    @classmethod
    def begin(cls, store: Store, table: Table, source: str = "", model: Path | None = None) -> Self:
        match = Match(table.header)
        hashes = hashes_of(table.deck, model) if store.path and source else ("", "")
        book = cls(store, None, table, match)
        started, text, result = time.time(), table_text(table), result_of(match)

        def write() -> None:
            book.id = store.begin(started, text, cards_of(table), source, hashes, result)

        store.backlog.add(write)
        return book

    @classmethod
    def reopen(cls, store: Store, stored: StoredMatch) -> Self:
        cards = {name: Card(*card) for name, card in stored.cards.items()}
        with values.within(f"{store.path}: match {stored.id}"):
            table = parse_table(stored.table_file, lambda _: cards)
            entries, read_event = store.entries(stored.id), table.header.event_reader()
            journal = [change_from_dict(entry, read_event) for _, entry in entries]
        return cls(store, stored.id, table, Match(table.header, journal), entries[-1][0] if entries else 0.0)

    @property
    def unsaved(self) -> str | None:
        """Why the disk has not taken the latest events."""
        return self.store.backlog.cause

    def write(self, changes: Sequence[Change], learnt: float) -> tuple[Judged, ...]:
        """Judges, then commits. Gives the events that the changes added or altered."""
        judged = {it.id: it for change in changes for it in self.match.submit(change)}
        self.clock = learnt
        self.save()
        edits = (edit for it in changes if not isinstance(it, Undo | Redo) for edit in as_batch(it).edits)
        touched = dict.fromkeys(edit.id for edit in edits)
        return tuple(judged[id] for id in touched if id in judged)

    def judge_again(self, table: Table) -> None:
        self.table, self.match = table, Match(table.header, self.match.journal)
        self.save()

    def note_source(self, source: str) -> None:
        self.store.backlog.add(lambda: self.store.set_up(self.id or 0, source=source))

    def save(self) -> None:
        """A full disk must not stop the game: what it refuses waits in the backlog."""
        if self._saved == len(self.match.journal) and self.table is self._saved_table:
            self.store.backlog.flush()
            return
        entries = [change_to_dict(change) for change in self.match.journal[self._saved :]]
        table_file = None if self.table is self._saved_table else table_text(self.table)
        if table_file:
            cards = cards_of(self.table)
            self.store.backlog.add(lambda: self.store.set_up(self.id or 0, cards))
        first, clock, result = self._saved, self.clock, result_of(self.match)
        self._saved, self._saved_table = len(self.match.journal), self.table
        self.store.backlog.add(
            lambda: self.store.append(self.id or 0, first, clock, entries, result, table_file)
        )


def cards_of(table: Table) -> dict[str, list[object]]:
    return {name: [card.kind, card.value, card.copies] for name, card in table.header.cards.items()}


def hashes_of(deck: str, model: Path | None) -> tuple[str, str]:
    """Of the deck and of the networks. Empty if they cannot be read, which loading them will report."""
    try:
        chosen = model or adopted.card_model_of(deck) or adopted.detector_in_use()
        digest = hashlib.sha256()
        for file in dict.fromkeys((chosen, *map(networks.shipped, networks.NETWORKS))):
            digest.update(file.read_bytes())
        return open_deck(deck).digest(), digest.hexdigest()
    except (BadInput, OSError):
        return "", ""
