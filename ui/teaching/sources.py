"""Where cards are cut out from: the camera, a moment of a video, photos or a folder."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import cast

import cv2
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QFrame, QSlider

from referee.errors import BadInput
from tableref.teaching.footage import Footage
from tableref.teaching.gathering import from_camera, from_files
from ui.teaching.jobs import Jobs
from ui.teaching.preview import Camera, Preview
from ui.window.language import named, tr
from ui.window.phone import pair_phone
from ui.window.viewfinder import Viewfinder
from ui.window.widgets import STRETCH, button, column, label, row
from vision.capture import Source
from vision.decks.teaching import Drawing, named_pictures
from vision.finding import Finder
from vision.pictures import SUFFIXES
from vision.types import Picture

STEPS_PER_SECOND = 5


class Sources(QFrame):
    cut = Signal(object)  # The slow work that gives a `Gathered`.
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, camera: Camera | None, jobs: Jobs) -> None:
        super().__init__()
        self.camera, self._jobs = camera, jobs
        self._phone = Viewfinder(self)
        self._footage: Footage | None = None
        self._moment: Picture | None = None
        self.preview, self.advice = Preview(self._picture), label(role="muted", wrap=True)
        # Only taught faces can show up a mirror, and faces that are taught mirrored would hide it.
        self.mirror_box = QCheckBox(tr("Mirrored"))
        self.mirror_box.setToolTip(tr("Tick this if the writing on the cards reads backwards."))
        self.mirror_box.toggled.connect(lambda: self.preview.outline(()))
        self.preview.has_picture.connect(self.mirror_box.setVisible)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setTracking(False)
        self.slider.setPageStep(STEPS_PER_SECOND)
        self.slider.setAccessibleName(tr("Moment of the video"))
        self.slider.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.slider.valueChanged.connect(self._seek)
        self.close_button = button(tr("Close"), partial(self._show_video, None), "quiet")
        self.cut_button = button(tr("Cut out the cards"), self._cut_picture, "primary", "F5")
        self.preview.has_picture.connect(self.cut_button.setEnabled)
        self.photo_button = button(tr("From photos…"), self._open_photos)
        self.folder_button = button(tr("From a folder…"), self._open_folder)
        self.video_button = button(tr("From a video…"), self._open_video)
        self.phone_button = button(tr("From a phone…"), partial(pair_phone, self, self._use_phone))
        self._others = self.phone_button, self.photo_button, self.folder_button, self.video_button
        for other in self._others:
            other.setStyleSheet("padding: 8px 2px; font-size: 14px;")
        others = row(*self._others[:2], spacing=4), row(*self._others[2:], spacing=4)
        heading, timeline = label(tr("1. Show the cards"), "heading"), row(self.slider, self.close_button)
        parts = heading, self.advice, self.preview, timeline, self.mirror_box, self.cut_button, *others
        self.setLayout(column(*parts, STRETCH, margin=12, spacing=6))
        self.setProperty("role", "panel")
        self.setFixedWidth(self.preview.width() + 28)
        self._show_video(None)

    @cached_property
    def _finder(self) -> Finder:
        return Finder()

    def _picture(self) -> Picture | None:
        picture = self.camera() if self.camera and not self._footage else self._moment
        return cv2.flip(picture, 1) if picture is not None and self.mirror_box.isChecked() else picture

    def _use_phone(self, source: Source) -> None:
        self._phone.use(source.name, source)
        self.camera = self._phone.picture
        cast(QDialog, self.window()).finished.connect(self._phone.close)

    def _cut_picture(self) -> None:
        if (latest := self._picture()) is not None:
            picture = latest.copy()
            self.cut.emit(lambda: from_camera(picture, self._finder))

    def _open_photos(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in sorted(SUFFIXES))
        kinds = f"{tr('Pictures')} ({patterns})"
        if files := QFileDialog.getOpenFileNames(self, tr("Photos of cards"), "", kinds)[0]:
            self._cut_files([(Path(file).stem, Path(file)) for file in files])

    def _open_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("A folder of pictures of cards")):
            try:
                self._cut_files(named_pictures(Path(folder)))
            except Drawing as drawing:
                sentence = tr("{kind} files cannot be taught. Export each page as PNG.", kind=drawing.kind)
                self.told.emit(sentence, "foul")
            except (BadInput, OSError):
                sentence = tr("There are no pictures to teach from in {folder}.", folder=named(folder))
                self.told.emit(sentence, "foul")

    def _cut_files(self, files: Sequence[tuple[str, Path]]) -> None:
        self.cut.emit(lambda: from_files(files, self._finder, self._jobs.go_on))

    def _open_video(self) -> None:
        if file := QFileDialog.getOpenFileName(self, tr("A video of cards"))[0]:
            self._jobs.start(partial(Footage, Path(file)), self._show_video)

    def _show_video(self, footage: Footage | None) -> None:
        self._footage, self._moment = footage, None
        for part in (self.slider, self.close_button):
            part.setVisible(footage is not None)
        for part in self._others:
            part.setVisible(footage is None)
        if footage:
            self.slider.setRange(0, int(footage.seconds * STEPS_PER_SECOND))
            self.slider.setFocus()
            self.told.emit(tr("Slide to a moment that shows the cards, and cut them out."), "muted")
            self._seek()

    def _seek(self) -> None:
        if self._footage:
            self.preview.outline(())
            try:
                self._moment = self._footage.picture_at(self.slider.value() / STEPS_PER_SECOND)
            except BadInput as error:
                self._jobs.failed.emit(error)
