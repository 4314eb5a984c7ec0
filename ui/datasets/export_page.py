"""Saving a dataset in a format that trainers read."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFileDialog, QWidget

from tableref.datasets.exporting import Exported, export, why_not
from tableref.datasets.review import Review
from ui.teaching.jobs import Jobs
from ui.window.language import later, named, tr
from ui.window.widgets import STRETCH, Tile, button, column, label, one_of, panel, row, shared
from vision.decks.shelf import file_stem

FORMATS = {
    "yolo-obb": later("Each card's four corners, for a YOLO with turned boxes."),
    "yolo": later("An upright box for each card, for any YOLO."),
    "coco": later("Boxes and outlines in JSON, which most tools read."),
    "crops": later("Each card cut out and flattened, in a folder for its name."),
}


class ExportPage(QWidget):
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._review: Review | None = None
        self._nameless: bool | None = None
        self.tiles = {name: Tile(name, tr(sentence), upright=True) for name, sentence in FORMATS.items()}
        one_of(list(self.tiles.values()), 0)
        self.one_class = QCheckBox(tr("One class for all cards, instead of one for each name"))
        self.zipped = QCheckBox(tr("As one zip file, instead of a folder"))
        for choice in (*self.tiles.values(), self.one_class):
            choice.toggled.connect(lambda _: self._show_plan())
        self.plan = label(role="lead", wrap=True)
        self.export_button = button(tr("Export…"), self._export, "primary")
        about = tr(
            "Frames are split into train, validation and test. A README in the set says how to train on it."
        )
        words = (self.one_class, self.zipped, self.plan, label(about, "muted", wrap=True))
        rest = panel(column(*words, row(self.export_button, STRETCH), margin=16))
        formats = shared(row(*self.tiles.values()), 1, 1, 1, 1)
        self.setLayout(column(label(tr("Format"), "heading"), formats, rest, STRETCH))

    @property
    def format(self) -> str:
        return next((name for name, tile in self.tiles.items() if tile.isChecked()), "yolo-obb")

    def show_set(self, review: Review | None) -> None:
        self._review, self._nameless = review, None
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        """Once cards have been named, their names must not be dropped by a tick that nobody set."""
        labels = (
            [label for shot in self._review.shots.values() for label in shot.labels] if self._review else []
        )
        if (nameless := bool(labels) and not any(label.name for label in labels)) != self._nameless:
            self._nameless = nameless
            self.one_class.setChecked(nameless)
        self._show_plan()

    def _show_plan(self) -> None:
        shots = list(self._review.shots.values()) if self._review else []
        names = not self.one_class.isChecked() and self.format != "crops"
        waiting = sum(why_not(shot, names) is not None for shot in shots)
        said = [tr("Frames to export: {count}.", count=len(shots) - waiting)]
        if waiting:
            said.append(tr("Left out until you review them: {count}.", count=waiting))
        self.plan.setText(" ".join(said))
        self.export_button.setEnabled(len(shots) > waiting)

    def _export(self) -> None:
        if self._review is None:
            return
        dataset, suffix = self._review.dataset, ".zip" if self.zipped.isChecked() else ""
        offered = Path.home() / f"{file_stem(dataset.name)}-{self.format}{suffix}"
        # An export replaces nothing, so the chooser must not offer to.
        chosen, _ = QFileDialog.getSaveFileName(
            self, tr("Export the dataset"), str(offered), options=QFileDialog.Option.DontConfirmOverwrite
        )
        if chosen:
            target = Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
            work = partial(export, dataset, target, self.format, self.one_class.isChecked(), self._jobs.go_on)
            self._jobs.start(work, partial(self._exported, target))

    def _exported(self, target: Path, exported: Exported | None) -> None:
        if exported:
            self.told.emit(tr("Exported to {file}.", file=named(str(target))), "good")
