"""A photo finish that plays by itself in the place of the live picture, and takes no key."""

from PySide6.QtCore import QTimer, Signal

from tableref.live.finish import PhotoFinish
from ui.window.canvas import Canvas, Painted
from ui.window.language import tr
from ui.window.play.photo_finish import first_frame, frame_milliseconds, paint_place, placings
from ui.window.theme import colours
from ui.window.widgets import image_of

SHOWN_MILLISECONDS = 9000  # About as long as the cards take to change hands.
CLOSE_UP_PIXELS = 480


class Replay(Painted):
    left = Signal()

    def __init__(self) -> None:
        super().__init__(self._paint)
        self.finish: PhotoFinish | None = None
        self._frame = 0
        self._frames, self._stay = QTimer(self), QTimer(self, singleShot=True)
        self._frames.timeout.connect(self._advance)
        self._stay.timeout.connect(self.leave)
        self.hide()

    def play(self, finish: PhotoFinish) -> None:
        self.finish, self._frame = finish, first_frame(finish)
        self._frames.start(frame_milliseconds(finish))
        self._stay.start(SHOWN_MILLISECONDS)
        self.show()

    def leave(self) -> None:
        if self.finish:
            self.finish = None
            self._frames.stop()
            self.hide()
            self.left.emit()

    def _advance(self) -> None:
        """It stops at the last contact."""
        if self.finish and self._frame < max(self.finish.contacts.values()):
            self._frame += 1
            self.update()

    def _paint(self, canvas: Canvas) -> None:
        if (finish := self.finish) is None:
            return
        canvas.panel(canvas.whole, colours().surface, colours().accent)
        inside = canvas.whole.inset(12)
        view, order = inside.cut_start(min(inside.height, inside.width * 0.46), 12)
        image = image_of(finish.frames[self._frame].picture(CLOSE_UP_PIXELS))
        scale = min(view.width / image.width(), view.height / image.height())
        canvas.painter.drawImage(
            canvas.rect(view.centred(image.width() * scale, image.height() * scale)), image
        )
        title, order = order.cut_top(28, 4)
        canvas.text(title, tr("Photo finish"), 20, colours().muted)
        places = placings(finish)
        rows = order.cut_top(min(order.height, 60 * len(places)))[0].rows(len(places))
        for (place, player, words), box in zip(places, rows, strict=True):
            paint_place(canvas, box, place, player, words)
