"""Gets the camera that a match was played with. If it is missing, waits for it and offers the others."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from referee.calls import Message
from referee.errors import BadInput
from tableref.phones.source import PHONE
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.phone import Phones, explain_phone
from ui.window.sheet import Sheet
from ui.window.viewfinder import listed_cameras
from ui.window.waiting import open_camera, try_camera
from ui.window.widgets import button, column, empty, label, short
from vision.capture import Source, messages
from vision.capture.keeping import is_film, recalled

RETRY_MILLISECONDS = 1000

GoOn = Callable[[Source | None], object]


def with_camera(over: QWidget, note: str, go_on: GoOn) -> None:
    """`go_on` gets no source if the table chooses to score by hand. A film cannot be taken up again."""
    if not note or is_film(note):
        go_on(None)
        return
    if note == PHONE and not Phones.of(over).is_filming:
        CameraWait(over, "", go_on, tr("The camera was a phone, and none is filming now."))
        return
    try:
        address = recalled(note)
    except BadInput as error:
        CameraWait(over, "", go_on, cause(error))
    else:
        open_or_wait(over, go_on, address)


def open_or_wait(over: QWidget, go_on: GoOn, address: str) -> None:
    open_camera(over, address, go_on, partial(CameraWait, over, address, go_on))


class CameraWait(Sheet):
    def __init__(self, over: QWidget, address: str, go_on: GoOn, why: str) -> None:
        """With no `address` there is nothing to wait for, and it only offers the others."""
        super().__init__(over, tr("Waiting for the camera") if address else tr("Which camera?"))
        self._over, self._address, self._go_on = over, address, go_on
        self._attempt: Future[Source] | None = None
        self._listed: list[tuple[str, str]] = []
        self._others = column(spacing=8)
        by_hand = button(tr("Keep score by hand"), partial(self._finish, None))
        stream = button(tr("Use a phone as the camera…"), partial(explain_phone, self, self._open))
        promise = [label(tr("Play starts as soon as it is there."), "heading", wrap=True)] if address else []
        self.paper.setMinimumWidth(640)
        self.fill(label(why, "lead", wrap=True), *promise, self._others, column(stream, by_hand, spacing=8))
        self._timer = QTimer(self, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self.closed.connect(self._give_up)
        self._list_others()

    def _list_others(self) -> None:
        listed = [(name, address) for name, address in listed_cameras() if address != self._address]
        if listed != self._listed:
            self._listed = listed
            empty(self._others)
            for name, address in listed:
                title = tr("Use {camera}", camera=short(name, 50))
                self._others.addWidget(button(title, partial(self._open, address), "primary"))

    def _look(self) -> None:
        self._list_others()
        if not (self._address and self.isEnabled()) or (self._attempt and not self._attempt.done()):
            return
        attempt, self._attempt = self._attempt, None
        if attempt is None:
            self._attempt = try_camera(self._address)
        elif (error := attempt.exception()) is None:
            self._finish(attempt.result())
        elif any(isinstance(it, Message) and it.template == messages.WRONG_LOGIN for it in error.args):
            self._address = ""  # Cameras lock an account after a few wrong tries.

    def _open(self, address: str) -> None:
        self.dismiss()
        open_or_wait(self._over, self._go_on, address)

    def _finish(self, source: Source | None) -> None:
        self.dismiss()
        self._go_on(source)

    def _give_up(self) -> None:
        self._timer.stop()
        if attempt := self._attempt:
            attempt.add_done_callback(lambda _: attempt.exception() or attempt.result().close())
