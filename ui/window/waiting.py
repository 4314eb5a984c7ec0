"""Slow work, such as opening a camera, behind a sheet that says so and can be closed."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from ui.window.language import tr
from ui.window.sheet import Sheet, tell
from vision.capture import Source, open_source

T = TypeVar("T")
LOOK_MILLISECONDS = 20


def wait_for(
    over: QWidget,
    title: str,
    work: Callable[[], T],
    done: Callable[[T], object],
    failed: Callable[[str], object],
    abandon: Callable[[T], object] = lambda _: None,
    on_this_thread: bool = False,
) -> None:
    """`abandon` is given the result instead of `done` if the sheet was closed first."""
    future: Future[T] = Future()
    sheet = Sheet(over, title)
    timer = QTimer(sheet, interval=LOOK_MILLISECONDS)

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    def give_up() -> None:
        timer.stop()
        future.add_done_callback(lambda _: future.exception() or abandon(future.result()))

    def look() -> None:
        if on_this_thread:
            run()  # By now the sheet has been painted.
        if not future.done():
            return
        timer.stop()
        sheet.closed.disconnect(give_up)
        sheet.dismiss()
        if isinstance(error := future.exception(), BadInput | OSError):
            failed(str(error))
        else:
            done(future.result())

    sheet.closed.connect(give_up)
    timer.timeout.connect(look)
    timer.start()
    if not on_this_thread:
        Thread(target=run, name="waiting", daemon=True).start()


def open_camera(
    over: QWidget, text: str, done: Callable[[Source], object], failed: Callable[[str], object] | None = None
) -> None:
    """A camera, a stream or a video file. Only the main thread can ask for a Mac's camera."""
    wait_for(
        over,
        tr("Opening…"),
        lambda: open_source(text),
        done,
        failed or (lambda line: tell(over, tr("No picture"), line)),
        lambda source: source.close(),
        on_this_thread=sys.platform == "darwin" and "://" not in text,
    )
