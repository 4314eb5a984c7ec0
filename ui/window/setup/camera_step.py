"""Mounting the camera, choosing it, and advice on its view."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from referee.errors import BadInput
from tableref.live.advice import Advice, Flaw
from tableref.phones.source import PHONE
from ui.window import art
from ui.window.causes import cause
from ui.window.language import later, tr
from ui.window.notices import TROUBLES
from ui.window.phone import explain_phone
from ui.window.picture import PictureView
from ui.window.preferences import Preferences
from ui.window.theme import colours
from ui.window.viewfinder import Viewfinder, listed_cameras, usual_camera
from ui.window.waiting import open_camera
from ui.window.widgets import STRETCH, button, column, empty, label, panel, row, shared
from vision.capture import Source
from vision.capture.addresses import is_stream
from vision.capture.keeping import recalled

MOUNTS = (
    (art.mount_on_lamp, later("On a desk lamp"), later("Clip a webcam to its arm.")),
    (art.mount_on_books, later("On a pile of books"), later("Lean a phone over the edge.")),
    (art.mount_on_broom, later("Under a broom"), later("Tape it on, between two piles.")),
)
ADVICE = {
    Flaw.DARK: later("Too dark. Turn on a lamp."),
    Flaw.NO_CARD: later("Lay a card face up in the middle, to check the view."),
    Flaw.LOW_ANGLE: later("The camera is too low: {number}° from straight down. Raise it."),
    Flaw.LOW_FOR_SLAPS: later(
        "At {number}° from straight down, some slaps cannot be judged. Raise the camera."
    ),
    Flaw.SMALL_CARDS: later("The cards look small: {number} pixels long. Bring the camera closer."),
    Flaw.GLARE: later("There is glare on a card. Move the lamp aside."),
    Flaw.SLOW: later("Only {number} frames a second: too few for slaps. More light may help."),
}


class CameraStep(QWidget):
    def __init__(self, viewfinder: Viewfinder, preferences: Preferences, last: str) -> None:
        """`last` is the camera of the latest match, as it was noted."""
        super().__init__()
        self.last, self.tried = last, ""  # If neither gives a picture, the match waits for it.
        self.viewfinder, self.preferences = viewfinder, preferences
        self.view, self.chooser = PictureView(), QComboBox()
        self.chooser.setAccessibleName(tr("Camera"))
        self.chooser.setPlaceholderText(tr("No camera found"))
        self.chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.activated.connect(lambda: self.open(self.chooser.currentData()))
        self._advice, self._failure = column(spacing=4), ""
        self._said: list[tuple[str, bool]] = []
        choosing = shared(row(self.chooser, button(tr("Look again"), self.look_for_cameras)), 1)
        advice = panel(column(self._advice, STRETCH, margin=10))
        advice.setMinimumHeight(96)
        mounts = [
            panel(
                shared(
                    row(art.Drawing(sketch, 200, 130), words(title, sentence), margin=10, spacing=16), 1, 1
                )
            )
            for sketch, title, sentence in MOUNTS
        ]
        guide = column(
            *mounts, button(tr("Use a phone as the camera…"), partial(explain_phone, self, self.open))
        )
        self.setLayout(
            shared(row(guide, shared(column(choosing, self.view, advice), 0, 1), spacing=20), 2, 3)
        )
        viewfinder.looked.connect(self._show)
        self._show()

    def look_for_cameras(self) -> None:
        self._list(self.viewfinder.camera)
        if self.viewfinder.preview:
            return
        try:
            # Another camera is not taken in silence for a missing one: it may be the laptop's own.
            if camera := self.tried or recalled(self.last) or usual_camera(self.preferences.camera):
                self.open(camera)
        except BadInput as error:
            self._fail(cause(error))

    def open(self, camera: str) -> None:
        self.viewfinder.close()  # A camera serves one at a time.
        self._failure, self.tried = "", camera
        self._list(camera)
        self._show()
        open_camera(self, camera, partial(self._use, camera), self._fail)

    def _list(self, chosen: str) -> None:
        self.chooser.clear()
        for name, address in listed_cameras():
            self.chooser.addItem(name, address)
        if chosen and self.chooser.findData(chosen) < 0:
            name = (
                tr("Phone") if chosen == PHONE else tr("Stream") if is_stream(chosen) else Path(chosen).name
            )
            self.chooser.addItem(name, chosen)
        self.chooser.setCurrentIndex(self.chooser.findData(chosen))

    def _use(self, camera: str, source: Source) -> None:
        if source.live and not is_stream(camera):
            self.preferences.camera = source.address
            self.preferences.save()
        self.viewfinder.use(camera, source)

    def _fail(self, line: str) -> None:
        self._failure = line
        self._show()

    def _show(self) -> None:
        preview = self.viewfinder.preview
        self.view.caption = "" if preview else tr("No picture")
        self.view.cards = [("", quad) for quad in preview.quads] if preview else []
        self.viewfinder.show_in(self.view)
        if (lines := self._lines()) != self._said:
            self._said = lines
            empty(self._advice)
            for text, is_good in lines:
                sign = art.Drawing(art.tick(colours().good) if is_good else art.warning_sign, size=22)
                self._advice.addLayout(shared(row(sign, label(text, "heading", wrap=True)), 0, 1))

    def _lines(self) -> list[tuple[str, bool]]:
        preview = self.viewfinder.preview
        if preview is None:
            return [(self._failure or tr("With no camera, the score is kept by hand."), False)]
        if trouble := preview.source.trouble:
            return [(tr(TROUBLES[trouble]), False)]
        if preview.advice is None:
            return []
        return [(advice_text(it), False) for it in preview.advice] or [(tr("The view is good."), True)]


def words(title: str, sentence: str) -> QBoxLayout:
    return column(
        STRETCH,
        label(tr(title), "heading", wrap=True),
        label(tr(sentence), "muted", wrap=True),
        STRETCH,
        spacing=2,
    )


def advice_text(advice: Advice) -> str:
    return tr(ADVICE[advice.flaw], number=advice.measured)
