"""Opens the window, and runs it until it is closed."""

import signal
from collections.abc import Sequence

from ui.window.qt_libraries import prepare_qt

INTERRUPTED = 130
TITLE_BAR_PIXELS = 50
WAKE_MILLISECONDS = 200  # Python sees Ctrl-C only when some Python runs.


def run_window(demos: Sequence[str] = (), seed: int = 0) -> int:
    """With `demos`, it plays a simulated match of each of those games."""
    prepare_qt()
    from PySide6.QtCore import QEvent, QLoggingCategory, QTimer
    from PySide6.QtWidgets import QApplication

    from ui.window.window import Window

    QLoggingCategory.setFilterRules("qt.multimedia*=false")  # It greets the terminal with its licence.
    application = QApplication.instance() or QApplication(["tableref"])
    application.setApplicationName("Table Referee")
    window = Window()
    if window.screen().availableSize().height() < window.height() + TITLE_BAR_PIXELS:
        window.showMaximized()
    else:
        window.show()
    if demos:
        window.play_demos(demos, seed)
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
