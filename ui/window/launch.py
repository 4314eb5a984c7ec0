"""Opens the window, and runs it until it is closed."""

import signal
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ui.window.qt_libraries import prepare_qt

if TYPE_CHECKING:
    from PySide6.QtCore import QCoreApplication

INTERRUPTED = 130
TITLE_BAR_PIXELS = 50
WAKE_MILLISECONDS = 200  # Python sees Ctrl-C only when some Python runs.
# The camera's thread asks for the interpreter several times a frame, and by default waits 5 ms each time.
SWITCH_SECONDS = 0.001


def start_application() -> "QCoreApplication":
    """Sets up the whole process for the window."""
    prepare_qt()
    import cv2
    from PySide6.QtCore import QLoggingCategory
    from PySide6.QtWidgets import QApplication

    sys.setswitchinterval(SWITCH_SECONDS)
    cv2.setNumThreads(1)  # The camera, the match and the window fill two cores already.
    QLoggingCategory.setFilterRules("qt.multimedia*=false")  # It greets the terminal with its licence.
    application = QApplication.instance() or QApplication(["tableref"])
    application.setApplicationName("Table Referee")
    return application


def run_window(demos: Sequence[str] = (), seed: int = 0) -> int:
    """With `demos`, it plays a simulated match of each of those games."""
    application = start_application()
    from PySide6.QtCore import QEvent, QTimer

    from ui.window.tour import play_demos
    from ui.window.window import Window

    window = Window()
    if window.screen().availableSize().height() < window.height() + TITLE_BAR_PIXELS:
        window.showMaximized()
    else:
        window.show()
    if demos:
        play_demos(window, demos, seed)
    before = signal.signal(signal.SIGINT, lambda *_: application.exit(INTERRUPTED))
    waker = QTimer(window, interval=WAKE_MILLISECONDS)
    waker.timeout.connect(lambda: None)
    waker.start()
    try:
        status = application.exec()
    finally:
        signal.signal(signal.SIGINT, before)
        window.close()
        window.deleteLater()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if status == INTERRUPTED:
        raise KeyboardInterrupt
    return status
