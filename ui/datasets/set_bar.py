"""Choosing and deleting a dataset."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from tableref.datasets.dataset import dataset_names, delete_dataset, open_dataset
from tableref.datasets.review import Review
from ui.teaching.asking import confirmed
from ui.teaching.jobs import Jobs
from ui.window.language import named, tr
from ui.window.widgets import button, label, row


class SetBar(QWidget):
    opened = Signal(object)  # A Review, or None while no set is open.

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.names = QComboBox()
        self.names.setAccessibleName(tr("Dataset"))
        self.names.setFixedWidth(190)
        self.names.activated.connect(lambda _: self.choose(self.names.currentText()))
        self.delete_button = button(tr("Delete"), self._delete, "quiet")
        self.setLayout(row(label(tr("Dataset"), "muted"), self.names, self.delete_button, spacing=6))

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

    def _delete(self) -> None:
        name = self.names.currentText()
        if confirmed(self, tr("Delete {dataset} and all its frames?", dataset=named(name)), tr("Delete")):
            self.opened.emit(None)
            self._jobs.start(partial(delete_dataset, name), lambda _: self.choose(None))
