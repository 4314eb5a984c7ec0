"""The quiet row at the top of a match: what is going on, and the ways out of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from referee.journal import Redo, Undo
from tableref.live.snapshot import Snapshot
from ui.window.boards.board import Board
from ui.window.language import tr
from ui.window.link import Link
from ui.window.play.more import show_more
from ui.window.play.remotes.hub import Remotes
from ui.window.play.timeline import Timeline
from ui.window.rules_card import show_rules
from ui.window.shell import Shell
from ui.window.widgets import STRETCH, button, label, row


class TopBar(QWidget):
    def __init__(
        self, main: Shell, link: Link, board: Callable[[], Board[Any]], refresh: Callable[[], object]
    ) -> None:
        super().__init__()
        self.link = link
        self._is_demo = main.tour is not None
        self.mode = label(role="chip")
        self.collecting = button("", partial(link.loop.collect, False), "alert")
        self.collecting.setToolTip(tr("Stop"))
        self.undo = button(tr("Undo"), partial(link.correct, Undo()), "quiet", "Ctrl+Z")
        self.redo = button(tr("Redo"), partial(link.correct, Redo()), "quiet", "Ctrl+Y")
        self.pause = button("", self._toggle_pause, "quiet", "P")
        full_screen = button(tr("Full screen"), main.toggle_full_screen, "quiet")
        full_screen.setToolTip("F11")
        parts = (
            button(tr("Home"), main.go_home, "quiet", "Ctrl+W"),
            label(tr(link.snapshot.table.header.game.title), "heading"),
            self.mode,
            self.collecting,
            STRETCH,
            self.undo,
            self.redo,
            button(tr("Timeline"), partial(Timeline, main, link, board), "quiet", "T"),
            button(tr("Rules"), lambda: show_rules(main, board()), "quiet", "F1"),
            button(tr("Phones"), Remotes.of(main).show_code, "quiet", "Ctrl+P"),
            self.pause,
            full_screen,
            button(tr("More"), partial(show_more, main, link, refresh), "quiet", "M"),
        )
        self.setLayout(row(*parts, spacing=4))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.mode.setText(self._mode(snapshot))
        self.mode.setVisible(bool(self.mode.text()))
        self.collecting.setVisible(snapshot.collected is not None)
        if snapshot.collected is not None:
            self.collecting.setText("● " + tr("Collecting: {count}", count=snapshot.collected))
        self.undo.setEnabled(snapshot.can_undo)
        self.redo.setEnabled(snapshot.can_redo)
        self.pause.setVisible(not self.link.by_hand)
        self.pause.setText(tr("Go on") if snapshot.paused else tr("Pause"))

    def _mode(self, snapshot: Snapshot) -> str:
        if snapshot.paused and not self.link.by_hand:
            return tr("Paused")
        if self._is_demo:
            return tr("Demo")
        if self.link.by_hand:
            return tr("By hand")
        if snapshot.progress is not None:
            return tr("Video: {number}%", number=round(100 * snapshot.progress))
        return ""

    def _toggle_pause(self) -> None:
        self.link.send(lambda match: match.pause(not match.snapshot.paused))
