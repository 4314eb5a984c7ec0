"""The cards with no name, each with its copies, to be named or rejected together."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from referee.errors import BadInput
from tableref.datasets.progress import Stopped
from tableref.datasets.recording import Recording
from tableref.datasets.review import Review
from tableref.datasets.shots import Corners, Shot
from tableref.datasets.unnamed import Doubt, grouped
from ui.datasets.deck_box import DeckBox
from ui.datasets.name_box import NameBox
from ui.teaching.face_grid import FaceGrid, thumbnail
from ui.teaching.jobs import Jobs
from ui.window.causes import cause
from ui.window.language import plain, tr
from ui.window.widgets import button, column, label, panel, row, shared
from ui.window.wording import card_title

MOST_SHOWN = 300  # Each takes memory.


class UnnamedPage(QWidget):
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.
    changed = Signal(str)  # The dataset, which must be opened again.

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._review: Review | None = None
        self._grouped: list[list[Doubt]] = []  # As they were found, so that an undone one comes back.
        self._groups: list[list[Doubt]] = []
        self._naming: str | None = None
        jobs.busy_changed.connect(self._end_naming)
        self.groups = FaceGrid(tr("Unnamed cards, the most copies first"), tr("Every card has its name."))
        self.groups.itemSelectionChanged.connect(self._show_copies)
        self.copies = FaceGrid(tr("Its copies. Pick some, to change only those"))
        self.copies.setFixedHeight(165)
        self.name_box, self.names = NameBox(), QListWidget()
        self.name_box.chosen.connect(self._name)
        self.name_box.left.connect(self.groups.setFocus)
        self.names.setAccessibleName(tr("Click a name to give it"))
        self.names.itemClicked.connect(lambda item: self._name(self._offered[self.names.row(item)]))
        self._offered: list[str] = []
        self.rename_button = button(tr("Rename (F2)"), self.name_box.begin, key="F2")
        self.reject_button = button(tr("Not a card (Del)"), self._reject, key="Del")
        self.undo_button = button(tr("Undo"), partial(self._change, Review.undo), "quiet", "Ctrl+Z")
        self.deck_box = DeckBox(tr("None yet"))
        self.deck_box.currentIndexChanged.connect(lambda _: self._show_copies())
        self.deck_button = button(tr("Name all from this deck"), self._name_from_deck)
        naming = (
            row(self.name_box, self.rename_button),
            label(self.names.accessibleName(), "muted"),
            self.names,
        )
        rest = (row(self.reject_button, self.undo_button), self.deck_box, self.deck_button)
        tools = panel(column(*naming, *rest, margin=12, spacing=6))
        tools.setFixedWidth(360)
        grids = [
            part for it in (self.groups, self.copies) for part in (label(it.accessibleName(), "heading"), it)
        ]
        self.setLayout(shared(row(column(*grids, spacing=6), tools, spacing=14), 1))

    def show_set(self, review: Review | None) -> None:
        self._review, self._grouped = review, []
        self.deck_box.choose(review.dataset.deck if review else None)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _open_doubts(self) -> set[tuple[str, Corners]]:
        return {
            (shot.id, corners)
            for shot in (self._review.shots.values() if self._review else ())
            for corners in (*(it.corners for it in shot.labels if it.name is None), *shot.patches)
        }

    def _refresh(self) -> None:
        known = {(doubt.shot, doubt.corners) for group in self._grouped for doubt in group}
        self._show_groups(self._grouped)
        if (review := self._review) and self.isVisible() and self._open_doubts() - known:
            self.groups.when_empty = tr("Reading the frames…")

            def work() -> list[list[Doubt]]:
                with suppress(Stopped):
                    return grouped(review.dataset, list(review.shots.values()), self._jobs.go_on)
                return []

            self._jobs.start(work, self._show_groups)

    def _show_groups(self, groups: list[list[Doubt]]) -> None:
        place, left = max(0, self.groups.currentRow()), self._open_doubts()
        self.groups.clear()
        self.groups.when_empty = tr("Every card has its name.")
        self._grouped = groups
        self._groups = [kept for it in groups if (kept := [d for d in it if (d.shot, d.corners) in left])]
        self.groups.show_cards((thumbnail(it[0].face, len(it)), "") for it in self._groups[:MOST_SHOWN])
        self.groups.setCurrentRow(min(place, self.groups.count() - 1))
        self._offered = self._review.names() if self._review else []
        self.name_box.offer(self._offered, are_all=bool(self._review and self._review.dataset.deck))
        self.names.clear()
        self.names.addItems([plain(card_title(name)) for name in self._offered])
        self._show_copies()
        if self.isVisible():
            self.groups.setFocus()

    def _picked(self) -> list[Doubt]:
        return [doubt for place in self.groups.chosen_rows() for doubt in self._groups[place]]

    def _show_copies(self) -> None:
        self.copies.show_cards((thumbnail(doubt.face), "") for doubt in self._picked()[:MOST_SHOWN])
        for part in (self.name_box, self.names, self.rename_button, self.reject_button):
            part.setEnabled(bool(self._picked()))
        self.undo_button.setEnabled(bool(self._review and self._review.can_undo))
        self.deck_button.setEnabled(bool(self._groups and self.deck_box.deck))

    def _chosen(self) -> list[Doubt]:
        picked = self._picked()
        return [picked[place] for place in self.copies.chosen_rows()] or picked

    def _name(self, name: str) -> None:
        doubts = self._chosen()
        if self._change(lambda review: review.name_all(doubts, name)):
            self.told.emit(tr("Cards named: {count}.", count=len(doubts)), "good")

    def _reject(self) -> None:
        if (review := self._review) is None:
            return
        chosen, before = set(self._chosen()), len(self._open_doubts())
        groups = [[doubt for doubt in group if doubt in chosen] for group in self._groups]

        def work() -> list[Shot]:
            with suppress(Stopped):
                return review.without(groups, self._jobs.go_on)
            return []

        def save(shots: list[Shot]) -> None:
            if self._change(lambda review: review.commit(*shots)):
                count = before - len(self._open_doubts())
                said = tr("Rejected: {count}. Their like will not be collected again.", count=count)
                self.told.emit(said, "good")

        self._jobs.start(work, save)

    def _change(self, change: Callable[[Review], object]) -> bool:
        self.told.emit("", "")
        try:
            if self._review:
                change(self._review)
        except (BadInput, OSError) as error:
            self.told.emit(tr("It could not be saved: {cause}", cause=cause(error)), "foul")
            return False
        finally:
            self._refresh()
        return True

    def _name_from_deck(self) -> None:
        if self._review is None:
            return
        name, deck = self._review.dataset.name, self.deck_box.deck

        def work() -> int:
            with suppress(Stopped):
                return Recording(name, deck).name_earlier_frames(self._jobs.go_on)
            return 0

        self._naming = name
        self._jobs.start(
            work, lambda count: self.told.emit(tr("Cards that the deck named: {count}.", count=count), "good")
        )

    def _end_naming(self, busy: bool) -> None:
        """Frames have changed on the disk, also if it was stopped halfway."""
        if not busy and (name := self._naming):
            self._naming = None
            self.changed.emit(name)
