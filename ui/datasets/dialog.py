"""The datasets dialog: which set, and its five pages."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tableref.datasets.review import Review
from ui.datasets.export_page import ExportPage
from ui.datasets.models_page import ModelsPage
from ui.datasets.names_page import NamesPage
from ui.datasets.review_page import ReviewPage
from ui.datasets.set_bar import SetBar
from ui.datasets.training_page import TrainingPage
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
        self.stop_button.hide()
        pages = {
            tr("Review"): self.review_page,
            tr("By name"): self.names_page,
            tr("Export"): self.export_page,
            tr("Train"): self.training_page,
            tr("Models"): self.models_page,
        }
        self.lay_out(pages, self.bar, self.status, self.stop_button, button(tr("Close"), self.reject))
        for part in (self.bar, self.review_page, self.names_page, self.export_page, self.models_page):
            part.told.connect(self.tell)
        self.bar.opened.connect(self._show_set)
        self.names_page.wanted.connect(self._show_card)
        self.training_page.ended.connect(self.models_page.refresh)
        self.pages.currentChanged.connect(lambda _: self.tell("", ""))
        self.jobs.progressed.connect(self._show_progress)
        self.bar.choose(None)

    @property
    def model(self) -> Path | None:
        return self.models_page.model

    def reject(self) -> None:
        question = tr("Training stops if you close this. You can resume it later.")
        if not self.training_page.run.running or confirmed(self, question, tr("Close")):
            super().reject()

    def done(self, result: int) -> None:
        self.training_page.run.stop()
        self.names_page.jobs.stop()
        super().done(result)

    def _show_set(self, review: Review | None) -> None:
        for page in (self.review_page, self.names_page, self.export_page, self.training_page):
            page.show_set(review)

    def _show_card(self, shot: str, index: int) -> None:
        self.tabs[0].click()
        self.review_page.show_card(shot, index)

    def set_busy(self, busy: bool) -> None:
        super().set_busy(busy)
        self.bar.setEnabled(not busy)
        self.stop_button.hide()

    def _show_progress(self, done: int, total: int) -> None:
        if self.jobs.busy and not self.jobs.stopped:
            self.tell(tr("Frame {number} of {total}…", number=done + 1, total=total), "muted")
            self.stop_button.show()

    def _stop(self) -> None:
        self.jobs.stop()
        self.tell(tr("Stopped."), "muted")
