"""Every event with its picture. Here the table has the last word."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from referee.calls import Topic
from referee.journal import START, Redo, Stand, Undo, Void
from referee.match import Judged
from tableref.live.match import LiveMatch
from tableref.live.tally import is_misplay
from ui.window import art
from ui.window.boards.board import Board
from ui.window.language import clock, number, tr
from ui.window.link import Link
from ui.window.picker import ask
from ui.window.picture import PictureView, trimmed
from ui.window.play.call_bar import undone_words
from ui.window.play.corrections import corrections
from ui.window.play.photo_finish import PhotoFinishSheet
from ui.window.play.why import WhySheet
from ui.window.scripts import Choice, Line, Move, Script, pick_one
from ui.window.sheet import Sheet
from ui.window.theme import colours
from ui.window.widgets import STRETCH, button, column, empty, give_key, label, row, shared, switch
from ui.window.wording import worded


def is_highlight(judged: Judged) -> bool:
    """It scored, or something was called."""
    is_called = any(call.topic in (Topic.SCORE, Topic.SLAP, Topic.OVER) for call in judged.ruling.calls)
    return is_called or is_misplay(judged) or judged.event.name in ("accuse", "hand")


def row_words(board: Board[Any], judged: Judged) -> str:
    """A slap's row says what came of it."""
    outcome = next((call for call in judged.ruling.calls if call.topic is Topic.SLAP), None)
    return worded(outcome.message) if outcome else board.describe(judged.event)


class Timeline(Sheet):
    """The newest event is at the top. The last row is the start, so that one can insert after it."""

    def __init__(self, over: QWidget, link: Link, board: Callable[[], Board[Any]]) -> None:
        super().__init__(over, tr("Timeline"), large=True)
        self.link, self.board = link, board
        self._shown: tuple[object, ...] = ()
        self._ids: list[str] = []
        self._has_picture = False
        self.events, self.picture, self.calls = QListWidget(), PictureView(), label(wrap=True)
        self.events.setAccessibleName(tr("Timeline"))
        self.events.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.events.setUniformItemSizes(True)
        self.events.setProperty("large", True)
        self.events.currentRowChanged.connect(self._show_event)
        self.calls.setMinimumWidth(1)  # A very long name must not squeeze the list.
        self._actions = QGridLayout()
        self._actions.setSpacing(8)
        self.undo = button(tr("Undo"), partial(self.link.correct, Undo()), key="Ctrl+Z")
        self.redo = button(tr("Redo"), partial(self.link.correct, Redo()), key="Ctrl+Y")
        self.undone = label(role="muted", wrap=True)
        adjust = button(tr("Adjust a score"), self._adjust)
        as_it_is = button(tr("Take the table as it is now"), self._take_table)
        has_highlights = any(map(is_highlight, link.snapshot.timeline))
        self.everything = switch(tr("Show every event"), not has_highlights, lambda _: self._refresh())
        give_key(self.everything, "Ctrl+E")
        detail = shared(column(self.picture, self.calls, self._actions), 1)
        self.fill(
            shared(row(column(self.everything, self.events), detail, spacing=18), 1, 1),
            self.undone,
            row(self.undo, self.redo, STRETCH, adjust, as_it_is),
        )
        link.changed.connect(self._refresh)
        self._refresh()
        self.events.setFocus()

    def _refresh(self) -> None:
        snapshot = self.link.snapshot
        self.undone.setText(undone_words(snapshot.undone, self.board()) if snapshot.undone else "")
        parts = (snapshot.timeline, snapshot.repaired, snapshot.finishes, self.everything.isChecked())
        if self._shown and all(now is before for now, before in zip(parts, self._shown, strict=True)):
            return
        self._shown, board, chosen = parts, self.board(), self._chosen_id()
        # An event stays in view while it is being corrected, though it may no longer be a foul.
        kept = {chosen, *(judged.id for judged in snapshot.news if self._ids)}
        listed = [
            (index, judged)
            for index, judged in enumerate(snapshot.timeline, 1)
            if self.everything.isChecked() or is_highlight(judged) or judged.id in kept
        ][::-1]
        self._ids = [*(judged.id for _, judged in listed), START]
        self.events.blockSignals(True)
        self.events.clear()
        sign, blank = art.icon_of(art.warning_sign), art.icon_of(lambda _: None)
        for index, judged in listed:
            when = number(index) if judged.event.t is None else clock(judged.event.t)
            item = QListWidgetItem(f"{when}     {row_words(board, judged)}  {self._verdict(judged)}".rstrip())
            item.setIcon(sign if is_misplay(judged) else blank)
            self.events.addItem(item)
        self.events.addItem(QListWidgetItem(blank, tr("The match begins.")))
        self.events.item(len(self._ids) - 1).setForeground(QColor(colours().muted))
        self.events.setCurrentRow(self._ids.index(chosen) if chosen in self._ids else 0)
        self.events.blockSignals(False)
        self.undo.setEnabled(snapshot.can_undo)
        self.redo.setEnabled(snapshot.can_redo)
        self._show_event()

    def _chosen_id(self) -> str | None:
        return self._ids[self.events.currentRow()] if self._ids else None

    def _verdict(self, judged: Judged) -> str:
        foul = judged.ruling.foul
        if foul is None or foul.foul is None:
            return ""
        title = tr(foul.foul.heading)
        if judged.event.stands:
            return tr("({foul}: it stands)", foul=title)
        return (
            tr("({foul}: put right)", foul=title)
            if judged.id in self.link.snapshot.repaired
            else f"({title})"
        )

    def _show_event(self) -> None:
        snapshot, id = self.link.snapshot, self._chosen_id() or START
        index = next((index for index, it in enumerate(snapshot.timeline) if it.id == id), None)
        actions: list[tuple[str, Callable[[], object], str]] = []
        self.calls.setText("")
        if index is None:
            self._show_picture(None)
        else:
            judged = snapshot.timeline[index]
            self._show_picture(index)
            self.calls.setText(" ".join(worded(call.message) for call in self.board().calls(judged)))
            actions = self._actions_on(judged)
        actions.append((tr("Insert a missed event after it"), partial(self._insert, id), "Ins"))
        if index is not None:
            actions.append((tr("Delete"), partial(self.link.correct, Void(id)), "Del"))
        had_focus = self.focusWidget() not in (self.events, self.undo, self.redo)
        empty(self._actions)
        for place, (title, pressed, key) in enumerate(actions):
            self._actions.addWidget(button(title, pressed, key=key), *divmod(place, 2))
        if had_focus:
            self.events.setFocus()

    def _actions_on(self, judged: Judged) -> list[tuple[str, Callable[[], object], str]]:
        actions: list[tuple[str, Callable[[], object], str]] = []
        if judged.ruling.foul:
            title = tr("Call it after all") if judged.event.stands else tr("Let it stand")
            actions.append((title, partial(self.link.correct, Stand(judged.id, not judged.event.stands)), ""))
        if judged.ruling.foul and self._has_picture:
            actions.append((tr("Why?"), partial(WhySheet, self, self.link, judged), "Y"))
        if finish := self.link.snapshot.finishes.get(judged.id):
            actions.append((tr("Photo finish"), partial(PhotoFinishSheet, self, finish), ""))
        moves = corrections(self.board(), judged.event)
        return actions + [(move.title, partial(self._change, judged.id, move), "") for move in moves]

    def _show_picture(self, index: int | None) -> None:
        timeline, board, album = self.link.snapshot.timeline, self.board(), self.link.loop.match.album
        jpeg = album.picture(timeline[index].id) if album and index is not None else None
        self.picture.caption = "" if jpeg else tr("No picture")
        if index is not None and jpeg and board.hides_the_past():
            since = timeline[index + 1 :]
            if any(it.event.name in board.played for it in since):
                jpeg, self.picture.caption = None, tr("Hidden until the game is over")
        self._has_picture = jpeg is not None
        image = trimmed(QImage.fromData(jpeg or b""))
        self.picture.show_picture(None if image.isNull() else lambda _: image)

    def _run(self, script: Script, apply: Callable[[LiveMatch, Line], object]) -> None:
        def done(lines: list[Line]) -> None:
            for line in lines:
                self.link.send(partial(lambda line, match: apply(match, line), line))

        ask(self, script, done, self.board().faces, self.board().header.players)

    def _change(self, id: str, move: Move) -> None:
        self._run(move.script(), lambda match, line: match.change(id, line))

    def _insert(self, after: str) -> None:
        def script() -> Script:
            moves = self.board().missed_moves()
            choices = (Choice(move.title, move) for move in moves)
            move: Move = moves[0] if len(moves) == 1 else (yield pick_one(tr("What was missed?"), *choices))
            return (yield from move.script())

        self._run(script(), lambda match, line: match.insert(line, after))

    def _adjust(self) -> None:
        self._run(self.board().adjust(), LiveMatch.press)

    def _take_table(self) -> None:
        self._run(self.board().as_it_is(), LiveMatch.take_table)
