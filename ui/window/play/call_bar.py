"""The latest call, with its repair."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFrame, QSizePolicy

from referee.journal import Add
from referee.match import Judged
from tableref.live.snapshot import Snapshot, Undone
from tableref.live.tally import is_misplay
from ui.window import art
from ui.window.boards.board import Board
from ui.window.language import tr
from ui.window.widgets import STRETCH, column, keyed_button, label, row, set_role, shared
from ui.window.wording import worded

FOUL_SECONDS = 4.0  # Time to read a repair.
UNSPOKEN = ("done",)  # The camera writes these by itself, and they must not push a call off the screen.


class CallBar(QFrame):
    def __init__(self, let_stand: Callable[[str], object], explain: Callable[[Judged], object]) -> None:
        super().__init__()
        self.foul: Judged | None = None  # One that is still to be put right.
        self.sign = art.Drawing(art.warning_sign, size=46)
        self.call, self.more = label(role="call", wrap=True), label(role="lead", wrap=True)
        self.stand = keyed_button(tr("Let it stand"), lambda: self.foul and let_stand(self.foul.id), "K")
        self.why = keyed_button(tr("Why?"), lambda: self.foul and explain(self.foul), "Y")
        words = column(STRETCH, self.call, self.more, STRETCH, spacing=0)
        self.setLayout(shared(row(self.sign, words, self.why, self.stand, spacing=16), 0, 1))
        self.setContentsMargins(18, 4, 14, 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_latest(self, snapshot: Snapshot, board: Board[Any]) -> None:
        latest = worth_showing(snapshot)
        lines = [board.opening()] if latest is None else sentences(latest, snapshot, board)
        if snapshot.undone:
            lines.append(undone_words(snapshot.undone, board))
        self.foul = latest if latest and is_open_foul(latest, snapshot) else None
        self.call.setText(lines[0])
        self.more.setText(" ".join(lines[1:]))
        self.more.setVisible(len(lines) > 1)
        self.sign.setVisible(self.foul is not None)
        self.stand.setVisible(self.foul is not None)
        self.why.setVisible(self.foul is not None and self.foul.id in snapshot.reasons)
        set_role(self, "foul" if self.foul else "panel")

    def magnify(self, scale: float) -> None:
        self.call.setStyleSheet(f"font-size: {round(25 * scale)}px")
        self.more.setStyleSheet(f"font-size: {round(16 * scale)}px")
        self.setMinimumHeight(round(88 * scale))


def undone_words(undone: Undone, board: Board[Any]) -> str:
    what = " ".join(board.describe(event) for event in undone.events[:2])
    if undone.act.question:
        return tr("Undone: the answer about “{event}”", event=what) if what else tr("Undone: the answer")
    if all(isinstance(edit, Add) for edit in undone.act.edits):
        return tr("Undone: “{event}”", event=what)
    return tr("Undone: the change to “{event}”", event=what)


def is_open_foul(judged: Judged, snapshot: Snapshot) -> bool:
    return is_misplay(judged) and not judged.event.stands and judged.id not in snapshot.repaired


def worth_showing(snapshot: Snapshot) -> Judged | None:
    """The latest event, unless a foul just before it is still to be put right: partners play at once."""
    recent = (it for it in reversed(snapshot.timeline) if it.event.name not in UNSPOKEN)
    latest = next(recent, None)
    if latest and latest.event.t is not None and not latest.ruling.calls:
        for earlier in recent:
            if earlier.event.t is None or latest.event.t - earlier.event.t > FOUL_SECONDS:
                break
            if is_open_foul(earlier, snapshot):
                return earlier
    return latest


def sentences(judged: Judged, snapshot: Snapshot, board: Board[Any]) -> list[str]:
    """The one that matters most is first."""
    foul, what = judged.ruling.foul, board.describe(judged.event)
    calls = [worded(call.message) for call in board.calls(judged) if not call.foul]
    if foul is None or foul.foul is None:
        if headline := board.headline(judged):
            return [headline, *calls]
        return calls or [what]
    if judged.event.stands:
        return [*(calls or [what]), tr("The foul stands.")]
    if judged.id in snapshot.repaired:
        return [tr("Put right. Play on.")]
    if is_misplay(judged):
        return [worded(foul.message), tr("Foul: {foul}", foul=tr(foul.foul.heading))]
    return [worded(foul.message)]
