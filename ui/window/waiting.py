"""Slow work, such as opening a camera, behind a sheet that says so and can be closed."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from tableref.phones.source import PHONE
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.phone import pair_phone
from ui.window.sheet import Sheet, tell
from vision.capture import Source, open_source

T = TypeVar("T")
LOOK_MILLISECONDS = 20


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread that does not keep the program from ending, as a pool's would."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, name="waiting", daemon=True).start()
    return future


def wait_for(
    over: QWidget,
    title: str,
    work: Callable[[], T],
    done: Callable[[T], object],
    failed: Callable[[str], object],
    abandon: Callable[[T], object] = lambda _: None,
) -> None:
    """`abandon` is given the result instead of `done` if the sheet was closed first."""
    future = in_background(work)
    sheet = Sheet(over, title)
    timer = QTimer(sheet, interval=LOOK_MILLISECONDS)

    def give_up() -> None:
        timer.stop()
        future.add_done_callback(lambda _: future.exception() or abandon(future.result()))

    def look() -> None:
        if not future.done():
            return
        timer.stop()
        sheet.closed.disconnect(give_up)
        sheet.dismiss()
        if isinstance(error := future.exception(), BadInput | OSError):
            failed(cause(error))
        else:
            done(future.result())

    sheet.closed.connect(give_up)
    timer.timeout.connect(look)
    timer.start()


def try_camera(text: str) -> Future[Source]:
    return in_background(lambda: open_source(text))


def open_camera(
    over: QWidget, text: str, done: Callable[[Source], object], failed: Callable[[str], object] | None = None
) -> None:
    """A camera, a phone, a stream or a video file."""
    if text == PHONE:
        pair_phone(over, done)
        return
    wait_for(
        over,
        tr("Opening…"),
        lambda: open_source(text),
        done,
        failed or (lambda line: tell(over, tr("No picture"), line)),
        lambda source: source.close(),
    )
