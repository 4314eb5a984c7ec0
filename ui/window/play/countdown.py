"""3, 2, 1, Panirak!"""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ui.window.canvas import Canvas, Painted
from ui.window.language import number, tr
from ui.window.sheet import Sheet
from ui.window.sounds import Loudspeaker
from ui.window.theme import colours

BEAT_MILLISECONDS = 750


class Countdown(Sheet):
    """Closing it before the end calls it off."""

    def __init__(self, over: QWidget, loudspeaker: Loudspeaker, go: Callable[[], object]) -> None:
        super().__init__(over, large=True)
        self._loudspeaker, self._go, self._left = loudspeaker, go, 4
        self._face = Painted(self._paint)
        self.fill(self._face)
        timer = QTimer(self, interval=BEAT_MILLISECONDS)
        timer.timeout.connect(self._beat)
        self.closed.connect(timer.stop)
        timer.start()
        self._beat()

    def _beat(self) -> None:
        self._left -= 1
        if self._left < 0:
            self.dismiss()
            return
        self._loudspeaker.play("tick" if self._left else "go")
        self._face.update()
        if not self._left:
            self._go()

    def _paint(self, canvas: Canvas) -> None:
        word, size = (number(self._left), 380) if self._left > 0 else (tr("Panirak!"), 200)
        canvas.text(
            canvas.whole.cut_top(canvas.whole.height - 50)[0], word, size, colours().accent_text, centred=True
        )
