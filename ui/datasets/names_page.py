"""How many labels each name has, and all the cards of one name side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from tableref.datasets.review import Crop, Review
from ui.datasets.count_plot import CountPlot
from ui.datasets.name_box import NameBox
from ui.datasets.wording import CONFIRMED
from ui.teaching.face_grid import FaceGrid, thumbnail
from ui.teaching.jobs import Jobs
from ui.teaching.lists import some_of
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.widgets import button, column, label, row, set_role, shared
from ui.window.wording import card_title

MOST_SHOWN = 300  # The oddest. A wrong card is not among the rest, and each takes memory.


class NamesPage(QWidget):
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.
    wanted = Signal(str, int)  # A shot and a label, to be shown in its frame.

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._crops: list[Crop] = []
        self._asked = 0  # Counts the requests for crops, so that the answer to an old one is dropped.
        self.jobs = Jobs(self)  # Its own, so that the plot keeps the keyboard while crops are read.
        self.jobs.failed.connect(self._show_failure)
        self.plot = CountPlot()
        self.plot.currentRowChanged.connect(lambda _: self._ask_for_crops())
        self.missing = label(wrap=True)
        self.grid = FaceGrid(tr("Cards of this name, the oddest first"))
        self.grid.itemSelectionChanged.connect(self._show_picked)
        self.grid.itemActivated.connect(lambda _: self._open())
        self.name_box = NameBox()
        self.name_box.chosen.connect(self._rename)
        self.name_box.left.connect(self.grid.setFocus)
        self.rename_button = button(tr("Rename (F2)"), self.name_box.begin, key="F2")
        self.delete_button = button(tr("Not a card (Del)"), self._delete, key="Del")
        self.open_button = button(tr("Show in its frame"), self._open)
        legend = label(tr("The thick part of a bar is what you have confirmed."), "muted", wrap=True)
        left = QWidget()
        left.setLayout(shared(column(self.plot, legend, self.missing, spacing=4), 1))
        left.setFixedWidth(400)
        tools = row(self.name_box, self.rename_button, self.delete_button, self.open_button, spacing=6)
        heading = label(tr("Cards of this name, the oddest first"), "heading")
        self.setLayout(shared(row(left, column(heading, self.grid, tools, spacing=6), spacing=14), 0, 1))

    def show_set(self, review: Review | None) -> None:
        self._review = review
        self.plot.show_counts([])
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        counts = self._review.counts() if self._review else []
        self.plot.show_counts(counts)
        self.name_box.offer(self._review.names() if self._review else ())
        lacking = [card_title(count.name) for count in counts if count.name and not count.labels]
        whole = tr("No card is missing.") if counts else ""
        self.missing.setText(tr("Still missing: {cards}.", cards=some_of(lacking)) if lacking else whole)
        set_role(self.missing, "foul" if lacking else "good")
        self._ask_for_crops()

    def _ask_for_crops(self) -> None:
        self._asked += 1
        count = self.plot.chosen
        self.grid.when_empty = tr("Reading the frames…") if count and count.labels else tr("No cards")
        self._show_crops([])
        if self._review and count and count.labels and self.isVisible():
            self.jobs.start(partial(self._review.crops, count.name), partial(self._answered, self._asked))

    def _answered(self, asked: int, crops: list[Crop]) -> None:
        if asked == self._asked:
            self._show_crops(crops[:MOST_SHOWN])
        else:
            self._ask_for_crops()

    def _show_crops(self, crops: list[Crop]) -> None:
        self.grid.clear()
        self._crops = crops
        self.grid.show_cards((thumbnail(crop.picture), _caption(crop)) for crop in crops)
        self.grid.setCurrentRow(0)
        self._show_picked()

    def _picked(self) -> list[Crop]:
        return [self._crops[place] for place in self.grid.chosen_rows()]

    def _show_picked(self) -> None:
        for part in (self.name_box, self.rename_button, self.delete_button, self.open_button):
            part.setEnabled(bool(self.grid.chosen_rows()))

    def _show_failure(self, error: Exception) -> None:
        self.grid.when_empty = tr("This frame cannot be shown: {cause}", cause=cause(error))
        self.grid.viewport().update()

    def _open(self) -> None:
        for crop in self._picked()[:1]:
            self.wanted.emit(crop.shot, crop.index)

    def _rename(self, name: str) -> None:
        self._change(lambda review, crop: review.rename(crop.shot, crop.index, name))

    def _delete(self) -> None:
        self._change(lambda review, crop: review.delete(crop.shot, crop.index))

    def _change(self, change: Callable[[Review, Crop], object]) -> None:
        if self._review is None:
            return
        # Last first, since deleting a label moves those after it.
        picked = sorted(self._picked(), key=lambda crop: -crop.index)
        try:
            for crop in picked:
                change(self._review, crop)
        except (BadInput, OSError) as error:
            self.told.emit(tr("It could not be saved: {cause}", cause=cause(error)), "foul")
        else:
            self.told.emit(tr("Labels changed: {count}. Undo is under Review.", count=len(picked)), "good")
        self._refresh()
        self.grid.setFocus()


def _caption(crop: Crop) -> str:
    if crop.label.name is None:
        return "?"
    return CONFIRMED if crop.label.confirmed else tr("{sure}% sure", sure=round(100 * crop.label.confidence))
