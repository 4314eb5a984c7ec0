"""Adding frames to a dataset: from a camera, a phone, a video or photos, as scenes, or by import."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QImage, QShowEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QFileDialog, QLineEdit, QSpinBox, QWidget

from tableref.datasets.contact_sheet import write_contact_sheet
from tableref.datasets.dataset import Dataset, existing
from tableref.datasets.importing import Imported, import_set
from tableref.datasets.review import Review
from tableref.datasets.scenes import make_scenes
from tableref.datasets.unpacking import DESCRIBING, usual_name
from tableref.live.masking import shrunk
from ui.datasets.collecting_run import CollectingRun, Order
from ui.datasets.deck_box import DeckBox
from ui.datasets.wording import import_report
from ui.teaching.asking import confirmed
from ui.teaching.jobs import Jobs
from ui.window.files import file_to_open
from ui.window.language import listed, named, tr
from ui.window.phone import pair_phone
from ui.window.picture import PictureView
from ui.window.viewfinder import listed_cameras, usual_camera
from ui.window.widgets import STRETCH, button, column, image_of, label, panel, row, shared
from ui.window.wording import card_title
from vision.capture import Source, Trouble, open_source
from vision.decks.cards import MAX_NAME_LENGTH
from vision.pictures import SUFFIXES

VIDEOS = (".mp4", ".mov", ".mkv", ".avi", ".webm", ".m4v")
USUAL_FRAMES, MOST_FRAMES = 100, 100_000
LOOK_MILLISECONDS = 100
SHOWN_FRAMES = 8


class CollectPage(QWidget):
    added = Signal(str)  # The dataset that may have changed.

    def __init__(self, jobs: Jobs, model: Callable[[], Path | None]) -> None:
        super().__init__()
        self._jobs, self._model = jobs, model
        self.run = CollectingRun(jobs)
        self._sheet: Path | None = None
        self._asked = ""
        self._looking = QTimer(self, interval=LOOK_MILLISECONDS)
        self._looking.timeout.connect(self._show_latest)
        self.run.laid.connect(self._ask_for)
        self.run.ended.connect(self._end_collecting)
        self.view, self.said = PictureView(), label(role="lead", wrap=True)
        self.said.setText(
            tr("Lay cards out under a camera, or pick a video or photos. Frames that add something are kept.")
        )
        self.sheet_button = button(tr("Open the contact sheet"), self._open_sheet, "quiet")
        self.sheet_button.hide()
        self.choices = self._make_choices()
        shown = shared(column(self.view, self.said, row(self.sheet_button, STRETCH), spacing=6), 1)
        self.setLayout(shared(row(self.choices, shown, spacing=14), 0, 1))

    def _make_choices(self) -> QWidget:
        self.name, self.deck_box, self.cameras = QLineEdit(), DeckBox(tr("None yet")), QComboBox()
        self.name.setAccessibleName(tr("Dataset"))
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.setPlaceholderText(tr("My cards"))
        self.cameras.setAccessibleName(tr("Camera"))
        self.cameras.setPlaceholderText(tr("No camera found"))
        self.cameras.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.count = QSpinBox(minimum=1, maximum=MOST_FRAMES, value=USUAL_FRAMES)
        self.count.setAccessibleName(tr("Frames from a camera, or scenes"))
        self.crop = QCheckBox(tr("Of a camera or a video, keep only the cards' surroundings"))
        self.crop.setChecked(True)
        self.camera_button = button(tr("From the camera"), self._from_camera, "primary")
        self.phone_button = button(tr("From a phone…"), partial(pair_phone, self, self._from_phone))
        self.video_button = button(tr("From a video…"), self._from_video)
        self.photos_button = button(tr("From photos…"), self._from_photos)
        self.scenes_button = button(tr("Make scenes on a photo of your table…"), self._make_scenes)
        self.file_button = button(tr("Import a zip or a file…"), self._import_file)
        self.folder_button = button(tr("Import a folder…"), self._import_folder)
        fields = (self.name, self.deck_box, self.count)
        made = panel(
            column(
                *(shared(row(label(it.accessibleName()), it), 0, 1) for it in fields),
                self.crop,
                shared(row(self.cameras, self.camera_button), 1),
                row(self.phone_button, self.video_button, self.photos_button, spacing=6),
                self.scenes_button,
                STRETCH,
                label(tr("A set from another tool: YOLO, COCO, Pascal VOC or LabelMe"), "muted", wrap=True),
                row(self.file_button, self.folder_button, spacing=6),
                margin=16,
            )
        )
        made.setMinimumWidth(500)
        return made

    def show_set(self, review: Review | None) -> None:
        if review:
            self.name.setText(review.dataset.name)
            self.deck_box.choose(review.dataset.deck)

    def showEvent(self, event: QShowEvent) -> None:
        self.cameras.clear()
        for title, address in listed_cameras():
            self.cameras.addItem(title, address)
        self.cameras.setCurrentIndex(
            max(self.cameras.findData(usual_camera("")), min(0, self.cameras.count() - 1))
        )
        self.camera_button.setEnabled(self.cameras.count() > 0)

    @property
    def _target(self) -> str:
        return self.name.text().strip() or self.name.placeholderText()

    def _from_phone(self, source: Source) -> None:
        self._from_source(lambda: source)

    def _from_camera(self) -> None:
        self._from_source(partial(open_source, self.cameras.currentData()))

    def _from_video(self) -> None:
        if path := file_to_open(self, tr("From a video…"), *VIDEOS):
            self._from_source(partial(open_source, path))

    def _from_source(self, opening: Callable[[], Source]) -> None:
        self.run.from_source(self._begin(), opening)

    def _from_photos(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("From photos…")):
            self.run.from_photos(self._begin(), Path(folder))

    def _begin(self) -> Order:
        self._show_sheet(None, tr("Opening…"))
        self._asked = self.said.text()
        self._looking.start()
        return Order(
            self._target, self.deck_box.deck, self._model(), self.crop.isChecked(), self.count.value()
        )

    def _show_latest(self) -> None:
        if (picture := self.run.picture) is not None:
            self.view.show_picture(lambda longest: image_of(shrunk(picture, longest)))
        if self.run.trouble is Trouble.AWAY:
            self.said.setText(tr("The phone sends no picture. Unlock it, and keep its page open."))
        elif self.run.trouble:
            self.said.setText(tr("The camera gives no picture. Collecting goes on when it does."))
        else:
            self.said.setText(self._asked)

    def _ask_for(self, rarest: list[str], live: bool) -> None:
        saved = self.run.recording.saved if self.run.recording else 0
        said = [tr("Frames kept: {count}.", count=saved)]
        if live:
            said.append(tr("Lay out other cards, and take your hands away."))
            if saved:
                QApplication.beep()
        if rarest:
            said.append(tr("Rarest: {cards}.", cards=listed(map(card_title, rarest))))
        self._asked = " ".join(said)

    def _end_collecting(self) -> None:
        self._looking.stop()
        if (recording := self.run.recording) is None:
            self._show_sheet(None, "")
            return
        said = [tr("Frames kept: {count}.", count=recording.saved)]
        if self.run.named:
            said.append(tr("Cards that the deck named: {count}.", count=self.run.named))
        if self.run.unread:
            said.append(tr("Pictures that could not be read: {count}.", count=len(self.run.unread)))
        self._show_sheet(sheet_of(recording.dataset, recording.kept), " ".join(said))
        self.added.emit(recording.dataset.name)

    def _make_scenes(self) -> None:
        if (deck := self.deck_box.deck) is None:
            self.said.setText(tr("Scenes are made of a deck that has been taught. Pick one first."))
            self.deck_box.setFocus()
        elif photo := file_to_open(self, tr("A photo of your table, with one card on it"), *sorted(SUFFIXES)):
            name, count = self._target, self.count.value()

            def work() -> Path | None:
                made = make_scenes(deck, [photo], count, name, go_on=self._jobs.go_on)
                return sheet_of(made, [it.id for it in made.shots() if it.synthetic]) if made else None

            def show(sheet: Path | None) -> None:
                self._show_sheet(
                    sheet, tr("Scenes made: {count}. They are only ever trained on.", count=count)
                )
                self.added.emit(name)

            self._jobs.start(work, show)

    def _import_file(self) -> None:
        if path := file_to_open(self, tr("Import a set"), ".zip", *DESCRIBING):
            self._import(path)

    def _import_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Import a set")):
            self._import(Path(folder))

    def _import(self, source: Path) -> None:
        name = usual_name(source)[:MAX_NAME_LENGTH]
        question = tr(
            "There is already a dataset named {dataset}. Add to it, and correct its labels?",
            dataset=named(name),
        )
        if existing(name) and not confirmed(self, question, tr("Add")):
            return
        self._jobs.start(partial(import_set, source, name, self._jobs.go_on), self._imported)

    def _imported(self, imported: Imported | None) -> None:
        if imported:
            self._show_sheet(imported.contact_sheet, import_report(imported))
            self.added.emit(imported.dataset.name)

    def _show_sheet(self, sheet: Path | None, sentence: str) -> None:
        self._sheet = sheet
        self.view.show_picture((lambda _: QImage(str(sheet))) if sheet else None)
        self.sheet_button.setVisible(sheet is not None)
        self.said.setText(sentence)

    def _open_sheet(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._sheet)))


def sheet_of(dataset: Dataset, ids: Sequence[str]) -> Path | None:
    return write_contact_sheet(dataset, ids, dataset.folder / "added.jpg", SHOWN_FRAMES) if ids else None
