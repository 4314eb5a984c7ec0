"""The datasets dialog: which set, and its pages."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from tableref.datasets.dataset import dataset_names
from tableref.datasets.review import Review
from ui.datasets.collect_page import CollectPage
from ui.datasets.evaluation_page import EvaluationPage
from ui.datasets.export_page import ExportPage
from ui.datasets.models_page import ModelsPage
from ui.datasets.names_page import NamesPage
from ui.datasets.review_page import ReviewPage
from ui.datasets.set_bar import SetBar
from ui.datasets.training_page import TrainingPage
from ui.datasets.unnamed_page import UnnamedPage
from ui.teaching.asking import confirmed
from ui.teaching.tabbed import TabbedDialog
from ui.window.language import tr
from ui.window.widgets import button


class DatasetsDialog(TabbedDialog):
    """`model` is the user's own model file, if any: as given, and once the dialog has closed, as chosen."""

    def __init__(self, parent: QWidget | None, model: Path | None = None) -> None:
        super().__init__(parent, tr("Datasets and models"))
        self.bar = SetBar(self.jobs)
        self.review_page, self.names_page = ReviewPage(), NamesPage()
        self.export_page, self.training_page = ExportPage(self.jobs), TrainingPage()
        self.models_page = ModelsPage(self.jobs, model)
        self.stop_button = button(tr("Stop"), self._stop)
        self.collect_page, self.unnamed_page = (
            CollectPage(self.jobs, lambda: self.model),
            UnnamedPage(self.jobs),
        )
        self.evaluation_page = EvaluationPage(self.jobs, lambda: self.model)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.progress.setFixedWidth(360)
        self._closed = False
        pages = {
            tr("Collect"): self.collect_page,
            tr("Unnamed"): self.unnamed_page,
            tr("Review"): self.review_page,
            tr("By name"): self.names_page,
            tr("Export"): self.export_page,
            tr("Train"): self.training_page,
            tr("Evaluate"): self.evaluation_page,
            tr("Models"): self.models_page,
        }
        self.lay_out(
            pages, self.bar, self.status, self.progress, self.stop_button, button(tr("Close"), self.reject)
        )
        for part in (
            self.unnamed_page,
            self.review_page,
            self.names_page,
            self.export_page,
            self.models_page,
        ):
            part.told.connect(self.tell)
        self.bar.opened.connect(self._show_set)
        self.names_page.wanted.connect(self._show_card)
        self.training_page.ended.connect(self.models_page.refresh)
        self.pages.currentChanged.connect(lambda _: self.tell("", ""))
        self.jobs.progressed.connect(self._show_progress)
        self.collect_page.added.connect(self._reopen)
        self.unnamed_page.changed.connect(self._reopen)
        self.set_busy(False)
        if dataset_names():
            self._turn_to(self.review_page)
        self.bar.choose(None)

    @property
    def model(self) -> Path | None:
        return self.models_page.model

    def reject(self) -> None:
        question = tr("Training stops if you close this. You can resume it later.")
        if not self.training_page.run.running or confirmed(self, question, tr("Close")):
            super().reject()

    def done(self, result: int) -> None:
        self._closed = True
        self.training_page.run.stop()
        self.names_page.jobs.stop()
        super().done(result)

    def _reopen(self, name: str) -> None:
        """Once the job that changed it has had its say."""
        QTimer.singleShot(0, self, lambda: None if self._closed else self.bar.choose(name))

    def _show_set(self, review: Review | None) -> None:
        adding = (self.collect_page, self.unnamed_page, self.review_page, self.names_page)
        for page in (*adding, self.export_page, self.training_page, self.evaluation_page):
            page.show_set(review)

    def _turn_to(self, page: QWidget) -> None:
        self.tabs[self.pages.indexOf(page)].click()

    def _show_card(self, shot: str, index: int) -> None:
        self._turn_to(self.review_page)
        self.review_page.show_card(shot, index)

    def set_busy(self, busy: bool) -> None:
        """While frames are collected, the picture and what it asks for stay bright."""
        super().set_busy(busy and self.pages.currentWidget() is not self.collect_page)
        for part in (self.bar, self.collect_page.choices, *self.tabs):
            part.setEnabled(not busy)
        self.stop_button.hide()
        self.progress.hide()

    def _show_progress(self, done: int, total: int) -> None:
        if self.jobs.busy and not self.jobs.stopped:
            if self.progress.isHidden():
                self.tell("", "")
            self.progress.setRange(0, total)
            self.progress.setValue(done)
            self.progress.show()
            self.stop_button.show()

    def _stop(self) -> None:
        self.jobs.stop()
        self.tell(tr("Stopped."), "muted")
