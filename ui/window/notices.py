"""Faults, said plainly across the top of a screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tableref.live.evening import Fault
from ui.window import art
from ui.window.causes import cause
from ui.window.language import later, tr
from ui.window.widgets import button, column, label, row, set_role, shared
from vision.capture import Trouble

FAULTS = {
    Fault.SECOND_INSTANCE: later("Table Referee is already open. Matches in this window will not be saved."),
    Fault.READ_ONLY: later("The data folder cannot be written to. Matches are saved as soon as it can be."),
    Fault.DAMAGED: later(
        "The saved matches cannot be read, and are left as they are. You can play, but nothing will be saved."
    ),
}
TROUBLES = {
    Trouble.LOST: later("The camera is gone. Plug it in again, and refereeing goes on."),
    Trouble.FROZEN: later("The camera's picture is frozen. Refereeing goes on when it moves again."),
    Trouble.DARK: later("The camera sees only darkness. Refereeing goes on when there is light."),
    Trouble.AWAY: later("The phone sends no picture. Unlock it, and keep its page open."),
}


class Notice(QFrame):
    """Hidden while it has nothing to say. `detail` gives the cause, or a file."""

    def __init__(self, action: str = "", pressed: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.sign = art.Drawing(art.warning_sign, size=26)
        self.words, self.detail = label(role="heading", wrap=True), label(role="muted", wrap=True)
        parts: list[QWidget] = [button(action, pressed or self.hide)] if action else []
        self.setLayout(
            shared(row(self.sign, column(self.words, self.detail, spacing=0), *parts, spacing=12), 0, 1)
        )
        self.setContentsMargins(14, 6, 8, 6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def say(self, words: str, detail: str = "", *, is_fault: bool = True) -> None:
        self.words.setText(words)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.sign.setVisible(is_fault)
        set_role(self, "foul" if is_fault else "panel")
        self.setVisible(bool(words))


def fault_notice(screen: QWidget, fault: tuple[Fault, str] | None) -> Notice:
    notice = Notice(tr("OK"))
    notice.setParent(screen)  # With none, showing it would open a window of its own.
    if fault:
        notice.say(tr(FAULTS[fault[0]]), cause(fault[1]))
    return notice
