"""The photo finish of a slap or a cockroach race: the order, each contact, and a slow replay."""

from functools import partial
from math import ceil, floor
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QSlider, QWidget

from tableref.live.finish import SLOWER, SUFFIX, PhotoFinish
from tableref.live.snapshot import Snapshot
from ui.window.canvas import Box, Canvas, Painted
from ui.window.files import save_as
from ui.window.language import is_right_to_left, number, tr
from ui.window.picture import PictureView
from ui.window.sheet import Sheet
from ui.window.theme import colours
from ui.window.widgets import STRETCH, Button, button, column, image_of, label, row, shared

LEAD_SECONDS = 0.25  # Of replay before the first contact.
EXACT_SECONDS = 0.01  # A contact with a larger error is shown as the interval in which it lies.
FINISH_EVENTS = 4  # A photo finish keeps its button until so many more events have come.


def latest_finish(snapshot: Snapshot) -> str | None:
    """The id of its event."""
    recent = snapshot.timeline[: -FINISH_EVENTS - 1 : -1]
    return next((judged.id for judged in recent if judged.id in snapshot.finishes), None)


def gap_text(seconds: float, error: float) -> str:
    if error <= EXACT_SECONDS:
        return tr("+{number} ms", number=round(seconds * 1000))
    return tr(
        "{first} to {last} ms", first=floor((seconds - error) * 1000), last=ceil((seconds + error) * 1000)
    )


def placings(finish: PhotoFinish) -> list[tuple[int, str, str]]:
    """Each player's place and gap. Whoever was not seen to slap has place 0."""
    timed = [(player, gap, finish.errors.get(player, 0.0)) for player, gap in finish.order]
    has_first = all(gap - error >= timed[0][2] for _, gap, error in timed[1:])
    places = [
        (place, player, tr("First") if place == 1 and has_first else gap_text(gap, error))
        for place, (player, gap, error) in enumerate(timed, 1)
    ]
    return places + [(0, player, tr("No slap seen")) for player in finish.missing]


def first_frame(finish: PhotoFinish) -> int:
    contact = finish.frames[min(finish.contacts.values(), default=0)].t
    return sum(frame.t < contact - LEAD_SECONDS for frame in finish.frames)


def frame_milliseconds(finish: PhotoFinish) -> int:
    frames = finish.frames
    return max(30, round(1000 * SLOWER * (frames[-1].t - frames[0].t) / len(frames)))


class PhotoFinishSheet(Sheet):
    def __init__(self, over: QWidget, finish: PhotoFinish) -> None:
        super().__init__(over, tr("Photo finish"), large=True)
        self.finish = finish
        self._first = finish.frames[min(finish.contacts.values(), default=0)].t
        self.picture, self.moment = PictureView(), label(role="heading", centred=True)
        self.moment.setMinimumWidth(110)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(finish.frames) - 1)
        self.slider.setAccessibleName(tr("Replay"))
        self.slider.valueChanged.connect(self._show_frame)
        self.slider.actionTriggered.connect(self._stop)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.play = button(tr("Pause"), self._toggle, key="P")
        self.saved = label(role="good")
        earlier, later = ("Right", "Left") if is_right_to_left() else ("Left", "Right")
        back, on = (
            button(tr("Step back"), partial(self._step, -1), key=earlier),
            button(tr("Step on"), partial(self._step, 1), key=later),
        )
        controls = shared(row(self.play, back, on, self.slider, self.moment), 0, 0, 0, 1)
        places = [self._place(*placing) for placing in placings(finish)]
        note = tr("Gaps under {number} ms are too close to call.", number=round(finish.margin * 1000))
        order = column(
            *places,
            STRETCH,
            label(note, "muted", wrap=True),
            self.saved,
            button(tr("Save the clip…"), self._save),
            spacing=8,
        )
        for index in range(len(places)):
            order.setStretch(index, 100)
        self.fill(shared(row(shared(column(self.picture, controls), 1), order, spacing=18), 3, 2))
        self.closed.connect(self._timer.stop)
        self.slider.setValue(first_frame(finish))
        self._show_frame(self.slider.value())
        self._toggle()
        self.slider.setFocus()

    def _place(self, place: int, player: str, words: str) -> Button:
        contact = self.finish.contacts.get(player)
        still = None if contact is None else image_of(self.finish.frames[contact].picture(240))
        made = button("", partial(self._go_to, contact or 0), "tile", str(place) if place else "")
        made.setEnabled(contact is not None)
        face = Painted(lambda canvas: paint_place(canvas, canvas.whole, place, player, words, still))
        face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        made.setLayout(column(face, margin=7))
        made.setAccessibleName(f"{player} {words}")
        made.setMinimumHeight(64)
        made.setMaximumHeight(140)
        made.setSizePolicy(face.sizePolicy())
        return made

    def _show_frame(self, index: int) -> None:
        frames = self.finish.frames
        self.picture.show_picture(lambda longest: image_of(frames[index].picture(longest)))
        self.moment.setText(tr("{number} ms", number=round((frames[index].t - self._first) * 1000)))

    def _go_to(self, index: int) -> None:
        self._stop()
        self.slider.setValue(index)

    def _step(self, by: int) -> None:
        self._go_to(self.slider.value() + by)

    def _stop(self) -> None:
        self._timer.stop()
        self.play.setText(tr("Play"))

    def _toggle(self) -> None:
        if self._timer.isActive():
            self._stop()
        else:
            self.play.setText(tr("Pause"))
            self._timer.start(frame_milliseconds(self.finish))

    def _advance(self) -> None:
        self.slider.setValue((self.slider.value() + 1) % len(self.finish.frames))
        self._timer.start(frame_milliseconds(self.finish))

    def _save(self) -> None:
        def write(path: Path) -> None:
            self.finish.save(path)
            self.saved.setText(tr("Saved."))

        self._stop()
        save_as(self, tr("Save the clip…"), f"photo-finish{SUFFIX}", write)


def paint_place(
    canvas: Canvas, box: Box, place: int, player: str, words: str, still: QImage | None = None
) -> None:
    rank, rest = box.cut_start(34, 6)
    canvas.text(rank, number(place) if place else "–", 30, colours().muted, centred=True)
    if still:
        frame, rest = rest.cut_start(rest.height, 14)
        scale = min(frame.width / still.width(), frame.height / still.height())
        canvas.painter.drawImage(
            canvas.rect(frame.centred(still.width() * scale, still.height() * scale)), still
        )
    name, gap = rest.cut_end(min(130, rest.width * 0.45), 6)
    canvas.text(name, player, 26)
    canvas.text(gap, words, 24, colours().accent_text, centred=True)
