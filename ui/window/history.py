"""Past matches, and how each player does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from referee.errors import BadInput
from tableref.live import album
from tableref.live.history import Played
from tableref.live.store import StoredMatch
from ui.window.canvas import Painted
from ui.window.causes import cause
from ui.window.files import save_as
from ui.window.language import date, named, number, tr
from ui.window.picker import ask_once
from ui.window.records import ROW_HEIGHT, paint_records
from ui.window.scripts import yes_or_no
from ui.window.sheet import tell
from ui.window.shell import Shell
from ui.window.widgets import STRETCH, button, column, label, row, scrolling, shared
from ui.window.wording import game_title, players_text


class HistoryScreen(QWidget):
    def __init__(self, window: Shell) -> None:
        super().__init__()
        self.main, self.history = window, window.evening.history
        self.played, records = self.history.matches(), self.history.players()
        self.matches = QListWidget()
        self.matches.setAccessibleName(tr("Matches"))
        self.matches.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.matches.addItems(
            [summary(match) for match in self.played] or [tr("No match has been played yet.")]
        )
        self.matches.setCurrentRow(0 if self.played else -1)
        self.records = Painted(partial(paint_records, records=records))
        self.records.setMinimumHeight(ROW_HEIGHT * (len(records) + 2))
        actions = [
            button(tr("Open"), lambda: window.resume(self._chosen())),
            button(tr("Save the record…"), partial(self._export, ".jsonl", self.history.export_record)),
            button(tr("Save as CSV…"), partial(self._export, ".csv", self.history.export_csv)),
            button(tr("Delete"), partial(self._confirm, tr("Delete this match for good?"), self._delete)),
        ]
        for action in actions:
            action.setEnabled(bool(self.played))
        used = tr(
            "Pictures stay on this computer: {used} of at most {limit} MB.",
            used=-(-album.bytes_used() // 10**6),
            limit=album.LIMIT_BYTES // 10**6,
        )
        question = tr("Delete the pictures of all matches?")
        forget = button(
            tr("Delete the pictures"), partial(self._confirm, question, album.delete_all_pictures)
        )
        head = row(label(tr("History"), "title"), STRETCH, button(tr("Home"), window.go_home, "quiet", "Esc"))
        players = column(
            scrolling(column(self.records)), shared(row(label(used, "muted", wrap=True), forget), 1)
        )
        body = shared(row(column(self.matches, row(*actions, spacing=6)), players, spacing=20), 4, 5)
        self.setLayout(column(head, body, margin=16))

    def _chosen(self) -> StoredMatch:
        return self.played[max(0, self.matches.currentRow())].stored

    def _export(self, suffix: str, export: Callable[[StoredMatch, Path], None]) -> None:
        stored = self._chosen()
        day = QDateTime.fromSecsSinceEpoch(int(stored.started)).toString("yyyy-MM-dd")
        save_as(self, tr("Save the match"), f"{stored.result['game']}-{day}{suffix}", partial(export, stored))

    def _delete(self) -> None:
        self.history.delete(self._chosen())

    def _confirm(self, question: str, action: Callable[[], None]) -> None:
        def answered(yes: bool) -> None:
            try:
                if yes:
                    action()
                    self.main.show_screen(HistoryScreen)
            except BadInput as error:
                tell(self, tr("It could not be deleted"), cause(error))

        ask_once(self, yes_or_no(question), answered)


def summary(match: Played) -> str:
    title = game_title(match.game)
    ending = tr("Won by {players}", players=players_text(match.winners)) if match.over else tr("Not finished")
    scores = "    ".join(f"{named(player)}: {number(score)}" for player, score in match.scores.items())
    return f"{title}  —  {date(match.started)}\n{ending}\n{scores}"
