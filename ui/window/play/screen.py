"""The screen of a match: the picture, the board, the latest call and the buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from referee.journal import Stand
from referee.match import Judged
from tableref.live.match import LiveMatch
from tableref.live.snapshot import Snapshot
from ui.window.boards import BOARDS
from ui.window.boards.board import Board
from ui.window.canvas import Painted, magnification
from ui.window.causes import cause
from ui.window.faces import Faces
from ui.window.language import tr
from ui.window.link import Link
from ui.window.notices import TROUBLES, Notice, fault_notice
from ui.window.picker import ask
from ui.window.play.announcer import Announcer
from ui.window.play.call_bar import CallBar
from ui.window.play.changes import SeatsSheet
from ui.window.play.countdown import Countdown
from ui.window.play.deck_offer import DeckOffer
from ui.window.play.live_view import LiveView
from ui.window.play.photo_finish import PhotoFinishSheet, latest_finish
from ui.window.play.podium import paint_podium
from ui.window.play.question_bar import QuestionBar
from ui.window.play.remotes.hub import ChallengeNotice, Remotes
from ui.window.play.replay import Replay
from ui.window.play.top_bar import TopBar
from ui.window.play.why import WhySheet
from ui.window.scripts import Line
from ui.window.sheet import sheets_of
from ui.window.shell import Shell
from ui.window.widgets import STRETCH, column, empty, keyed_button, row, shared

# What the board depends on. Snapshots in between differ only in their picture.
PARTS = (
    "timeline",
    "questions",
    "repaired",
    "better_preset",
    "paused",
    "finishes",
    "trouble",
    "unsaved",
    "undone",
)


def seat_clockwise(match: LiveMatch) -> None:
    """The set-up orders the seats by the picture, and in a mirror that is the wrong way round."""
    if match.book.table.is_clockwise_in_picture:
        match.change_table(match.book.table.the_other_way_round())


class PlayScreen(QWidget):
    def __init__(self, window: Shell, link: Link) -> None:
        super().__init__()
        self.main, self.link = window, link
        self._header, self.faces = link.snapshot.table.header, Faces(link.snapshot.table.deck)
        self._shown: tuple[object, ...] = ()
        self._buttons_shown: object = None
        self._has_ended = self._doubts_seats = False
        self._announcer = Announcer(self, window.loudspeaker, self.board)
        self.top_bar, self.picture = TopBar(window, link, self.board, self.refresh), LiveView()
        self.replay, self._replayed = Replay(), link.snapshot.finishes
        self.replay.left.connect(self.refresh)
        self.scores = Painted(lambda canvas: self.board().paint_scores(canvas))
        self.middle = Painted(lambda canvas: self.board().paint_middle(canvas))
        self.podium = Painted(lambda canvas: paint_podium(canvas, self.board(), link.snapshot.timeline))
        self.call_bar = CallBar(lambda id: link.correct(Stand(id)), partial(WhySheet, self, link))
        self.question_bar = QuestionBar(link)
        self.trouble = Notice(tr("Go on by hand"), partial(window.switch_to, None))
        self.moved = Notice(tr("Who sits where?"), partial(SeatsSheet, self, link))
        self.unsaved, self.notice = Notice(), Notice(tr("OK"))
        self.deck_offer = DeckOffer(link)
        self.deck_offer.noticed.connect(partial(window.loudspeaker.play, "question"))
        self.deck_offer.kept.connect(self._read_faces)
        self._buttons = row(spacing=8)
        self._lay_out()
        self.picture.pinned.connect(lambda zone, at: link.send(lambda match: match.pin(zone, at)))
        link.changed.connect(self._show_snapshot)
        link.heard.connect(self._announcer.hear)
        link.heard.connect(self._end_replay)
        link.complained.connect(self._complain)
        link.saved.connect(self._confirm)
        self._show_snapshot()

    def board(self) -> Board[Any]:
        header, state = self.link.snapshot.table.header, self.link.snapshot.state
        return BOARDS[header.game.name](header, state, self.faces, self.link.by_hand)

    def refresh(self) -> None:
        snapshot, board = self.link.snapshot, self.board()
        is_over = bool(snapshot.state.winners)
        self._pages.setCurrentIndex(int(is_over))
        has_picture = not board.by_hand and self.main.preferences.picture
        self._replay_new_finish(snapshot)
        self.picture.setVisible(has_picture and not self.replay.finish)
        shared(self._halves, *((1, 1) if has_picture or self.replay.finish else (2, 3)))
        self.trouble.say(tr(TROUBLES[snapshot.trouble]) if snapshot.trouble else "")
        full = tr("The latest events are not saved. Is the disk full? They are kept until it takes them.")
        self.unsaved.say(
            full if snapshot.unsaved else "", cause(snapshot.unsaved) if snapshot.unsaved else ""
        )
        self._show_bars(snapshot, board)
        self._show_buttons(snapshot, board)
        for painted in (self.scores, self.middle, self.podium):
            painted.update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.call_bar.magnify(magnification(self))

    def _lay_out(self) -> None:
        table, self._pages = QWidget(), QStackedWidget()
        self._halves = row(
            shared(column(self.picture, self.replay, self.middle), 21, 21, 10), self.scores, spacing=12
        )
        table.setLayout(self._halves)
        self._pages.addWidget(table)
        self._pages.addWidget(self.podium)
        notices = (
            fault_notice(self, None if self.main.tour else self.main.evening.fault),
            self.trouble,
            self.moved,
            self.deck_offer,
            self.unsaved,
            self.notice,
            ChallengeNotice(self, Remotes.of(self.main)),
        )
        whole = column(
            self.top_bar, *notices, self._pages, self.call_bar, self.question_bar, self._buttons, spacing=8
        )
        whole.setContentsMargins(14, 6, 14, 10)
        whole.setStretchFactor(self._pages, 1)
        self.setLayout(whole)

    def _show_snapshot(self) -> None:
        snapshot = self.link.snapshot
        self.picture.show_snapshot(snapshot)
        self.top_bar.show_snapshot(snapshot)
        if snapshot.mirrored and snapshot.table.is_clockwise_in_picture and not self.board().in_pairs:
            self.link.send(seat_clockwise)
        if snapshot.ended and not self._has_ended and not snapshot.state.winners:
            self.notice.say(tr("The film has ended. The match can go on by hand."), is_fault=False)
        self._has_ended = snapshot.ended
        self.deck_offer.show_news(snapshot.deck_news)
        self._tend_seats(snapshot.guessed_seats is not None and not snapshot.state.winners)
        if snapshot.table.header is not self._header:
            self._header, self.faces = snapshot.table.header, Faces(snapshot.table.deck)
        parts = (*(getattr(snapshot, part) for part in PARTS), self.link.by_hand)
        if not self._shown or any(now is not before for now, before in zip(parts, self._shown, strict=True)):
            self._shown = parts
            self.refresh()

    def _read_faces(self) -> None:
        self.faces = Faces(self.link.snapshot.table.deck)
        self.refresh()

    def _replay_new_finish(self, snapshot: Snapshot) -> None:
        new = [finish for id, finish in snapshot.finishes.items() if id not in self._replayed]
        self._replayed = snapshot.finishes
        if new:
            self.replay.play(new[-1])

    def _end_replay(self, news: Sequence[Judged]) -> None:
        """Play has gone on."""
        played = self.board().played
        if any(it.event.name in played and it.id not in self._replayed and not it.ruling.foul for it in news):
            self.replay.leave()

    def _tend_seats(self, in_doubt: bool) -> None:
        if in_doubt != self._doubts_seats:
            self._doubts_seats = in_doubt
            self.moved.say(
                tr("The camera has moved. Nothing is judged until it knows the seats.") if in_doubt else ""
            )
            if in_doubt:
                self.main.loudspeaker.play("question")
                QTimer.singleShot(0, self, self._ask_seats)  # This screen may not be in the window yet.

    def _ask_seats(self) -> None:
        if self._doubts_seats and not sheets_of(self.main):
            SeatsSheet(self, self.link)

    def _show_bars(self, snapshot: Snapshot, board: Board[Any]) -> None:
        asked = self.question_bar.asked
        self.call_bar.show_latest(snapshot, board)
        self.question_bar.show_oldest(snapshot, board, self.refresh)
        if self.question_bar.asked not in (None, asked):
            self.main.loudspeaker.play("question")
        self.call_bar.setVisible(not snapshot.state.winners)

    def _show_buttons(self, snapshot: Snapshot, board: Board[Any]) -> None:
        moves = [] if snapshot.state.winners else board.moves()
        finish = snapshot.finishes.get(latest_finish(snapshot) or "")
        wanted = ([move.title for move in moves], id(finish))
        if wanted == self._buttons_shown:
            return
        self._buttons_shown = wanted
        buttons = [keyed_button(move.title, partial(self._make, move.title), move.key) for move in moves]
        extra = []
        if finish:
            extra.append(
                keyed_button(tr("Photo finish"), partial(PhotoFinishSheet, self, finish), "F", "primary")
            )
        if (tour := self.main.tour) and tour.games:
            extra.append(keyed_button(tr("Next game"), tour.next_game, "X"))
        if snapshot.state.winners:
            if not tour:
                buttons.append(keyed_button(tr("Rematch"), self.main.rematch, "E", "primary"))
            buttons.append(keyed_button(tr("Home"), self.main.go_home, "H"))
        empty(self._buttons)
        parts = (
            (STRETCH, *buttons, *extra, STRETCH) if snapshot.state.winners else (*buttons, STRETCH, *extra)
        )
        self._buttons.addLayout(row(*parts, spacing=8))

    def _make(self, title: str) -> None:
        """By title, since the button may be older than the state that its move must start from."""

        def press(lines: list[Line]) -> None:
            self.link.send(lambda match: match.press(*lines))

        move = next((it for it in self.board().moves() if it.title == title), None)
        if move and move.counts_down:
            Countdown(self, self.main.loudspeaker, partial(ask, self, move.script(), press))
        elif move:
            ask(self, move.script(), press, self.faces, self._header.players)

    def _complain(self, line: str) -> None:
        self.notice.say(tr("Something went wrong. The match goes on."), line)

    def _confirm(self, path: str) -> None:
        self.notice.say(tr("Saved."), path, is_fault=False)
