"""Which model the referee sees with: a shipped one, a trained one, or the user's own."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from tableref.eyes import eyes
from ui.teaching.asking import confirmed
from ui.teaching.jobs import Jobs
from ui.window.causes import cause
from ui.window.files import file_to_open
from ui.window.language import named, tr
from ui.window.widgets import STRETCH, button, column, label, panel, row
from ui.window.wording import deck_title
from vision.adopted import Adoption, adoptions, go_back


class ModelsPage(QWidget):
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, jobs: Jobs, model: Path | None) -> None:
        super().__init__()
        self.model, self._jobs = model, jobs
        self.trained, self.own = label(role="lead", wrap=True), label(role="lead", wrap=True)
        self.back_button = button(tr("Go back one model"), self._go_back)
        self.choose_button = button(tr("Choose a model file…"), self._choose)
        self.drop_button = button(tr("Stop using it"), partial(self._use, None))
        about = tr(
            "A YOLO with a class for each card can referee in place of all other models. "
            "Its classes must have the names of the deck's cards."
        )
        trained = (label(tr("Trained here"), "heading"), self.trained, row(self.back_button, STRETCH))
        own = (label(tr("Your own model"), "heading"), label(about, "muted", wrap=True), self.own)
        buttons = row(self.choose_button, self.drop_button, STRETCH)
        self.setLayout(
            column(panel(column(*trained, margin=16)), panel(column(*own, buttons, margin=16)), STRETCH)
        )
        self.refresh()

    def refresh(self) -> None:
        try:
            adopted = adoptions()
            lines = _history(adopted) or [tr("None yet: the models that came with the program are in use.")]
        except (BadInput, OSError) as error:
            adopted, lines = [], [cause(error)]
        self.trained.setText("\n".join(lines))
        self.back_button.setEnabled(bool(adopted))
        self.own.setText(tr("In use: {file}", file=named(str(self.model))) if self.model else tr("None"))
        self.drop_button.setEnabled(self.model is not None)

    def _go_back(self) -> None:
        if confirmed(self, tr("Stop using the model that was trained last?"), tr("Go back one model")):
            self._jobs.start(go_back, lambda _: self.refresh())

    def _choose(self) -> None:
        if path := file_to_open(self, tr("Your own model"), ".onnx", ".pt"):
            self.told.emit(tr("Trying the model…"), "muted")
            self._jobs.start(partial(eyes, None, path), lambda _: self._use(path))

    def _use(self, model: Path | None) -> None:
        self.model = model
        self.refresh()
        self.told.emit(tr("This holds from the next match on."), "good")


def _history(adopted: list[Adoption]) -> list[str]:
    """Newest first."""
    lines, replaced = [], set()
    for each in reversed(adopted):
        model = tr("A model for {deck}", deck=named(deck_title(each.deck))) if each.deck else tr("A detector")
        in_use = each.deck not in replaced
        lines.append(tr("{model}: in use", model=model) if in_use else tr("{model}: replaced", model=model))
        replaced.add(each.deck)
    return lines
