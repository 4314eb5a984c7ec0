"""Starting a training run, and watching it."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QProgressBar, QWidget

from tableref.datasets.dataset import dataset_names
from tableref.datasets.review import Review
from tableref.installing import install_command
from tableref.tuning.converting import missing_extra
from tableref.tuning.runs import latest, unfinished
from ui.datasets.deck_box import DeckBox
from ui.datasets.training_run import TrainingRun
from ui.window.causes import cause
from ui.window.language import later, named, number, tr
from ui.window.widgets import (
    STRETCH,
    Tile,
    button,
    column,
    empty,
    label,
    one_of,
    panel,
    row,
    scrolling,
    set_role,
    shared,
)

STAGES = {
    "preparing": later("Preparing the pictures…"),
    "training": later("Training…"),
    "scoring": later("Scoring the old and the new model…"),
}
FIGURES = {"cards": later("Cards"), "found": later("Found"), "extra": later("Extra")}
NAMING_FIGURES = {"right": later("Named rightly"), "wrong": later("Named wrongly")}


class TrainingPage(QWidget):
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.run = TrainingRun(self)
        self.run.reported.connect(self._show_report)
        self.run.ended.connect(self._end)
        self.sets: dict[str, QCheckBox] = {}
        self._choices = self._make_choices()
        self.start_button = button(tr("Start training"), self._start, "primary")
        self.resume_button = button(tr("Resume"), lambda: self._launch("--resume"))
        self.score_button = button(tr("Score again"), lambda: self._launch("--score"))
        self.stop_button = button(tr("Stop"), self.run.stop)
        self.stage, self.notes = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Training…"))
        self.scores = QGridLayout()
        buttons = row(self.start_button, self.resume_button, self.score_button, self.stop_button, STRETCH)
        watching = panel(column(self.stage, self.bar, self.notes, self.scores, STRETCH, buttons, margin=16))
        self.setLayout(shared(row(self._choices, watching, spacing=14), 1, 1))
        self.stage.setText(tr("Training makes the referee better at your own table."))
        self.notes.setText(
            tr("The new model is used only if it does better on frames that you have checked.")
        )
        if missing_extra():
            self._say(
                tr("Training needs an extra that is not installed. In the project's folder, run:"), "foul"
            )
            self.notes.setText(named(install_command("train")))

    def show_set(self, review: Review | None) -> None:
        """The set that is open is the one that is offered first."""
        empty(self._sets)
        self.sets = {name: QCheckBox(name.replace("&", "&&")) for name in dataset_names()}
        for name, box in self.sets.items():
            box.setChecked(review is not None and name == review.dataset.name)
            box.toggled.connect(lambda _: self._show_what_can_be_done())
            self._sets.addWidget(box)
        self._show_what_can_be_done()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_what_can_be_done()

    def _make_choices(self) -> QWidget:
        self.finder_tile = Tile(tr("Find cards better"), tr("Fine-tunes the detector. It serves every deck."))
        self.per_card_tile = Tile(tr("A model for one deck"), tr("Trains a YOLO with a class for each card."))
        one_of([self.finder_tile, self.per_card_tile], 0)
        self.per_card_tile.toggled.connect(lambda _: self._show_what_can_be_done())
        self.deck_box = DeckBox(tr("None"))
        self.deck_box.setAccessibleName(tr("Generated scenes of a deck"))
        self.deck_box.activated.connect(lambda _: self._show_what_can_be_done())
        self._scenes = label(self.deck_box.accessibleName())
        self._sets = column(spacing=2)
        learnt = (label(tr("Learn from"), "heading"), scrolling(column(self._sets, STRETCH)))
        sources = panel(column(*learnt, shared(row(self._scenes, self.deck_box), 0, 1), margin=16))
        made = QWidget()
        made.setLayout(shared(column(self.finder_tile, self.per_card_tile, sources), 0, 0, 1))
        return made

    def _arguments(self) -> list[str]:
        """Nothing, while there is nothing to learn from."""
        sets = [name for name, box in self.sets.items() if box.isChecked()]
        per_card = self.per_card_tile.isChecked()
        deck = [f"--deck={self.deck_box.currentData()}"] if per_card and self.deck_box.currentData() else []
        # After two hyphens, a set's name is never taken for an option.
        return [*["--per-card"] * per_card, *deck, *["--"] * bool(sets), *sets] if sets or deck else []

    def _show_what_can_be_done(self) -> None:
        running = self.run.running
        idle = not running and not missing_extra()
        self._choices.setEnabled(not running)
        for part in (self._scenes, self.deck_box):
            part.setVisible(self.per_card_tile.isChecked())
        self.start_button.setEnabled(idle and bool(self._arguments()))
        self.stop_button.setVisible(running)
        self.bar.setVisible(running)
        self.resume_button.setVisible(idle and unfinished() is not None)
        self.score_button.setVisible(idle and unfinished() is None and latest() is not None)

    def _start(self) -> None:
        self._launch(*self._arguments())

    def _launch(self, *arguments: str) -> None:
        empty(self.scores)
        self._say(tr("Starting…"))
        self.notes.setText("")
        self.bar.setRange(0, 0)
        self.run.start(arguments)
        self._show_what_can_be_done()
        self.stop_button.setFocus()

    def _say(self, sentence: str, role: str = "heading") -> None:
        self.stage.setText(sentence)
        set_role(self.stage, role)

    def _show_report(self, report: Mapping[str, Any]) -> None:
        if report["stage"] == "start":
            device, minutes = named(report["device"]), ceil(report["seconds"] / 60)
            notes = [tr("Device: {device}. Expected minutes: {minutes}.", device=device, minutes=minutes)]
            if not report["held_out"]:
                notes.append(tr("Check some frames under Review meanwhile, or it cannot be scored."))
            self.notes.setText(" ".join(notes))
        elif report["stage"] == "done":
            self._show_result(report)
        elif report["stage"] in STAGES:
            left = report.get("seconds_left")
            rest = "" if left is None else " " + tr("Minutes left: {minutes}.", minutes=ceil(left / 60))
            self._say(tr(STAGES[report["stage"]]) + rest)
            self.bar.setRange(0, report.get("total", 0))
            self.bar.setValue(report.get("done", 0))

    def _show_result(self, report: Mapping[str, Any]) -> None:
        scored = {tr("Old"): report["old"], tr("New"): report["new"]}
        if report["adopted"]:
            self._say(tr("The new model is better, and is now in use."), "good")
        elif all(scored.values()):
            self._say(tr("The new model is no better, so the old one stays."))
        else:
            self._say(tr("The new model is not in use. Check some frames under Review, then score it again."))
        self.notes.setText(tr("Saved as {file}", file=named(report["model"])))
        if all(scored.values()):
            shown = FIGURES | (NAMING_FIGURES if report["new"]["taught"] else {})
            for line, (key, title) in enumerate(shown.items(), start=1):
                self.scores.addWidget(label(tr(title), "muted"), line, 0)
                for place, figures in enumerate(scored.values(), start=1):
                    self.scores.addWidget(label(number(figures[key]), centred=True), line, place)
            for place, title in enumerate(scored, start=1):
                self.scores.addWidget(label(title, "heading", centred=True), 0, place)

    def _end(self, failure: str) -> None:
        if failure:
            self._say(tr("Training failed: {cause}", cause=cause(failure)), "foul")
        elif self.run.stopped:
            self._say(tr("Stopped."))
        self._show_what_can_be_done()
        self.ended.emit()
