"""Choosing, importing and deleting a dataset."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from tableref.datasets.dataset import dataset_names, delete_dataset, open_dataset
from tableref.datasets.importing import Imported, import_set
from tableref.datasets.review import Review
from ui.teaching.asking import confirmed
from ui.teaching.jobs import Jobs
from ui.teaching.lists import free_name
from ui.window.files import file_to_open
from ui.window.language import named, tr
from ui.window.widgets import button, label, row


class SetBar(QWidget):
    opened = Signal(object)  # A Review, or None while no set is open.
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.names = QComboBox()
        self.names.setAccessibleName(tr("Dataset"))
        self.names.setFixedWidth(190)
        self.names.activated.connect(lambda _: self.choose(self.names.currentText()))
        self.zip_button = button(tr("Import a zip…"), self._import_zip, "quiet")
        self.folder_button = button(tr("Import a folder…"), self._import_folder, "quiet")
        self.delete_button = button(tr("Delete"), self._delete, "quiet")
        buttons = row(self.zip_button, self.folder_button, self.delete_button, spacing=0)
        self.setLayout(row(label(tr("Dataset"), "muted"), self.names, buttons))

    def choose(self, name: str | None) -> None:
        """With no name, the first that there is."""
        self.names.clear()
        self.names.addItems(dataset_names())
        self.names.setCurrentIndex(max(0, self.names.findText(name or "")))
        chosen = self.names.currentText()
        self.delete_button.setEnabled(bool(chosen))
        self.opened.emit(None)
        if chosen:
            self._jobs.start(lambda: Review(open_dataset(chosen)), self.opened.emit)

    def _import_zip(self) -> None:
        if path := file_to_open(self, tr("Import a YOLO or COCO set"), ".zip"):
            self._import(path, path.stem)

    def _import_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Import a YOLO or COCO set")):
            self._import(Path(folder), Path(folder).name)

    def _import(self, source: Path, name: str) -> None:
        work = partial(import_set, source, free_name(name, dataset_names()), self._jobs.go_on)
        self._jobs.start(work, self._imported)

    def _imported(self, imported: Imported | None) -> None:
        if imported:
            self.choose(imported.dataset.name)
            self.told.emit(tr("Imported as {dataset}.", dataset=named(imported.dataset.name)), "good")

    def _delete(self) -> None:
        name = self.names.currentText()
        if confirmed(self, tr("Delete {dataset} and all its frames?", dataset=named(name)), tr("Delete")):
            self.opened.emit(None)
            self._jobs.start(partial(delete_dataset, name), lambda _: self.choose(None))
