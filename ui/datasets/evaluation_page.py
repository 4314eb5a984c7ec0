"""How well the model in use does on frames that it did not learn from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QSize, QUrl
from PySide6.QtGui import QDesktopServices, QIcon
from PySide6.QtWidgets import QFileDialog, QGridLayout, QWidget

from tableref.datasets.dataset import Dataset
from tableref.datasets.progress import Stopped
from tableref.datasets.review import Review
from tableref.evaluation.plots import Mistake, Plots
from tableref.evaluation.precision import figures_of
from tableref.evaluation.report import NothingToScore, Result, evaluate, total_of, usual_folder, write_coco
from tableref.evaluation.scoring import Score
from tableref.evaluation.sets import Unscored
from ui.datasets.deck_box import DeckBox
from ui.teaching.face_grid import FaceGrid
from ui.teaching.jobs import Jobs
from ui.window.language import later, tr
from ui.window.widgets import STRETCH, button, column, empty, label, panel, row, shared
from ui.window.wording import card_title

FIGURES = {
    "precision": later("Precision"),
    "recall": later("Recall"),
    "map50": "mAP50",
    "map50_95": "mAP50-95",
}
UNSCORED = {
    Unscored.SYNTHETIC: later("Left out as synthetic: {count}."),
    Unscored.UNCONFIRMED: later("Left out until you review them: {count}."),
    Unscored.LEARNT: later("Left out since the model learnt from them: {count}."),
    Unscored.TRAINING: later("Left out since the model may have learnt from them: {count}."),
    Unscored.UNLABELLED: later("Left out with no label file: {count}."),
}
FAILURES = {
    "wrong": later("Named wrongly"),
    "missed": later("Missed"),
    "extra": later("Extra"),
    "unsure": later("Unsure"),
}

Figures = list[dict[str, float | None]]  # With one class for all cards, and by name.
Scored = tuple[Result, Figures, list[Mistake]]


class EvaluationPage(QWidget):
    def __init__(self, jobs: Jobs, model: Callable[[], Path | None]) -> None:
        super().__init__()
        self._jobs, self._model = jobs, model
        self._review: Review | None = None
        self.deck_box = DeckBox(tr("None"))
        self.set_button = button(tr("Score this dataset"), self._score_set, "primary")
        self.folder_button = button(tr("Score a folder…"), self._score_folder)
        self.plots_button = button(tr("Open the plots"), open_plots, "quiet")
        self.said, self.figures, self.failures = label(wrap=True), QGridLayout(), FaceGrid(tr("Its mistakes"))
        self.failures.setSelectionMode(FaceGrid.SelectionMode.NoSelection)
        self.failures.setIconSize(QSize(140, 140))
        self.failures.setGridSize(QSize(158, 225))
        about = tr(
            "The model in use is scored on the frames that you have checked, and that it did not learn from."
        )
        choices = panel(
            column(
                label(about, "lead", wrap=True),
                shared(row(label(tr("Deck")), self.deck_box), 0, 1),
                row(self.set_button, self.folder_button),
                self.figures,
                self.said,
                STRETCH,
                row(self.plots_button, STRETCH),
                margin=16,
                spacing=8,
            )
        )
        choices.setFixedWidth(500)
        failures = shared(column(label(tr("Its mistakes"), "heading"), self.failures), 0, 1)
        self.setLayout(shared(row(choices, failures, spacing=14), 0, 1))

    def show_set(self, review: Review | None) -> None:
        self._review = review
        self.set_button.setEnabled(review is not None)
        self.deck_box.choose(review.dataset.deck if review else None)
        self._clear()

    def _clear(self) -> None:
        empty(self.figures)
        self.said.setText("")
        self.failures.when_empty = ""
        self.failures.clear()
        self.plots_button.hide()

    def _score_set(self) -> None:
        if self._review:
            self._score(self._review.dataset)

    def _score_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Score a folder…")):
            self._score(Path(folder))

    def _score(self, source: Path | Dataset) -> None:
        self._clear()
        self._jobs.start(partial(self._scored, source, self.deck_box.deck, self._model()), self._show)

    def _scored(self, source: Path | Dataset, deck: str | None, model: Path | None) -> Scored:
        plots = Plots()
        try:
            results = evaluate([source], deck, False, model, plots, go_on=self._jobs.go_on)
        except NothingToScore as nothing:
            return Result("", Score(), unscored=nothing.unscored), [], []
        except Stopped:
            return Result("", Score()), [], []
        plots.write(usual_folder())
        write_coco(results, usual_folder())
        total = total_of(results)
        return total, [figures_of(total.answers, by_name) for by_name in (False, True)], plots.mistakes

    def _show(self, scored: Scored) -> None:
        result, figures, mistakes = scored
        said = [
            tr(
                "Frames scored: {frames}. Cards in them: {cards}.",
                frames=result.score.photos,
                cards=result.score.cards,
            )
        ]
        self.said.setText(" ".join(said + [tr(UNSCORED[why], count=n) for why, n in result.unscored.items()]))
        if not figures:
            return
        for line, title in enumerate(FIGURES.values(), start=1):
            self.figures.addWidget(label(tr(title), "muted"), line, 0)
        for place, (title, values) in enumerate(zip((tr("Finding"), tr("By name")), figures, strict=True), 1):
            self.figures.addWidget(label(title, "heading", centred=True), 0, place)
            for line, key in enumerate(FIGURES, start=1):
                shown = "–" if (value := values[key]) is None else QLocale().toString(value, "f", 3)
                self.figures.addWidget(label(shown, centred=True), line, place)
        self.failures.when_empty = tr("No mistakes.")
        self.failures.show_cards((QIcon(it.image.toqpixmap()), caption_of(it)) for it in mistakes)
        self.plots_button.show()


def caption_of(mistake: Mistake) -> str:
    names = (card_title(name) for name in (mistake.outcome.taught, mistake.outcome.said) if name)
    return "\n".join([tr(FAILURES[mistake.failure]), *names])


def open_plots() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(usual_folder())))
