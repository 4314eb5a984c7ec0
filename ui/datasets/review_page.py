"""Going through a set's frames, least sure first."""

from collections.abc import Callable
from functools import partial
from statistics import median

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from referee.errors import BadInput
from tableref.datasets.review import Review
from tableref.datasets.shots import Corners, Shot
from ui.datasets.name_box import NameBox
from ui.datasets.shot_view import Outline, ShotView
from ui.datasets.wording import origin_of, title_of, verdict
from ui.window.causes import cause
from ui.window.language import number, tr
from ui.window.widgets import STRETCH, Button, button, column, image_of, label, panel, row, shared
from vision.geometry import card_size


class ReviewPage(QWidget):
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._queue: list[str] = []  # It keeps its order while the user works through it.
        self.frames = QListWidget()
        self.frames.setAccessibleName(tr("Frames, least sure first"))
        self.frames.setFixedWidth(215)
        self.frames.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.frames.currentRowChanged.connect(lambda _: self._show_shot())
        self.progress = label(role="muted")
        self.view = ShotView()
        self.view.picked.connect(self._show_picked)
        self.view.reshaped.connect(self._reshape)
        self.view.drawn.connect(self._add)
        self.view.entered.connect(self._accept)
        keys = tr("Space: the next card. 1 to 4: a corner. Arrows: move it, further with Shift.")
        steps = (
            button(tr("Previous frame"), partial(self._step, -1), "quiet", "PgUp"),
            button(tr("Next frame"), partial(self._step, 1), "quiet", "PgDown"),
        )
        middle = column(self.view, label(keys, "muted", wrap=True, centred=True), spacing=4)
        self._tools = self._make_tools(*steps)
        left = column(self.frames, self.progress, spacing=4)
        self.setLayout(shared(row(left, shared(middle, 1), self._tools, spacing=12), 0, 1))

    @property
    def shot(self) -> Shot | None:
        place = self.frames.currentRow()
        return self._review.shots[self._queue[place]] if self._review and place >= 0 else None

    def show_set(self, review: Review | None) -> None:
        self._review, self._queue = review, []
        self._list_frames()
        self.view.setFocus()

    def show_card(self, shot: str, index: int) -> None:
        self.frames.setCurrentRow(self._queue.index(shot))
        self.view.pick(index)
        self.view.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_frames()  # Another page may have changed labels.
        self.view.setFocus()

    def _make_tools(self, *steps: Button) -> QWidget:
        self.title, self.details = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.details.setMinimumHeight(50)
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.name_box = NameBox()
        self.name_box.chosen.connect(self._rename)
        self.name_box.left.connect(self.view.setFocus)
        self.accept_button = button(tr("All is right (Enter)"), self._accept, "primary")
        self.rename_button = button(tr("Rename (F2)"), self.name_box.begin, key="F2")
        self.zoom_button = button(tr("Zoom (F3)"), self._zoom, key="F3")
        self.zoom_button.setCheckable(True)
        self.add_button = button(tr("Add a card (F4)"), self._add_in_the_middle, key="F4")
        self.delete_button = button(tr("Not a card (Del)"), self._delete, key="Del")
        self.undo_button = button(tr("Undo"), self._undo, "quiet", "Ctrl+Z")
        self.discard_button = button(tr("Delete the frame"), self._discard, "quiet", "Ctrl+Del")
        card = (self.title, self.details, self.name_box, self.rename_button, self.zoom_button)
        last = row(self.undo_button, self.discard_button, spacing=0)
        frame = (self.add_button, STRETCH, self.accept_button, row(*steps, spacing=0), last)
        made = panel(column(*card, self.delete_button, *frame, margin=12, spacing=5))
        made.setFixedWidth(290)
        return made

    def _list_frames(self, current: str | None = None, picked: int | None = None) -> None:
        shots = self._review.shots if self._review else {}
        place = max(0, self.frames.currentRow()) if self._queue else 0
        known = set(self._queue)
        new = [id for id in self._review.queue() if id not in known] if self._review else []
        kept = [id for id in self._queue if id in shots]
        self._queue = kept[:place] + new + kept[place:]
        self.frames.blockSignals(True)
        if self.frames.count() != len(self._queue):
            self.frames.clear()
            self.frames.addItems([""] * len(self._queue))
        for line, id in enumerate(self._queue):
            self.frames.item(line).setText(f"{number(line + 1)}. {verdict(shots[id])}")
        self.frames.setCurrentRow(
            self._queue.index(current) if current and current in shots else min(place, len(self._queue) - 1)
        )
        self.frames.blockSignals(False)
        checked = sum(shot.confirmed for shot in shots.values())
        self.progress.setText(tr("Checked: {count} of {total}", count=checked, total=len(shots)))
        self.name_box.offer(self._review.names() if self._review else ())
        self._show_shot(picked)

    def _show_shot(self, picked: int | None = None) -> None:
        shot, self.view.image = self.shot, None
        self.view.when_empty = tr(
            "No frames yet. Add some under Collect, or switch on collecting during a match."
        )
        if self._review is None or shot is None:
            self.view.show_outlines([], None)
            return
        try:
            self.view.image = image_of(self._review.picture(shot.id))
        except (BadInput, OSError) as error:
            self.view.when_empty = tr("This frame cannot be shown: {cause}", cause=cause(error))
        outlines = [Outline(it.corners, title_of(it)) for it in shot.labels]
        outlines += [Outline(patch, tr("A card?"), dashed=True) for patch in shot.patches]
        if picked is None or picked >= len(outlines):
            sureness = [it.confidence - (it.name is None) for it in shot.labels] + [-2.0] * len(shot.patches)
            picked = sureness.index(min(sureness)) if sureness else None
        self.view.show_outlines(outlines, picked)

    def _show_picked(self) -> None:
        shot, place = self.shot, self.view.current
        if shot is None or place is None:
            title, details = tr("No card is picked"), tr("Drag across a card that has no outline, to add it.")
        elif place >= len(shot.labels):
            title, details = (
                tr("A card?"),
                tr("Name it, or say that it is none. Until then the frame is not used."),
            )
        else:
            title, details = title_of(shot.labels[place]), origin_of(shot.labels[place])
        self.title.setText(title)
        self.details.setText(details)
        for part in (self.name_box, self.rename_button, self.delete_button):
            part.setEnabled(place is not None)
        for part in (self.accept_button, self.add_button, self.zoom_button):
            part.setEnabled(self.view.image is not None)
        self.discard_button.setEnabled(shot is not None)
        self.undo_button.setEnabled(bool(self._review and self._review.can_undo))

    def _change(self, change: Callable[[Review, Shot], int | None]) -> bool:
        """`change` gives the card to pick next, or None for the least sure."""
        if self._review is None or (shot := self.shot) is None:
            return False
        self.told.emit("", "")
        picked, changed = self.view.current, False
        try:
            picked, changed = change(self._review, shot), True
        except (BadInput, OSError) as error:
            self.told.emit(tr("Nothing was changed: {cause}", cause=cause(error)), "foul")
        self._list_frames(shot.id, picked)
        self.view.setFocus()
        return changed

    def _accept(self) -> None:
        if self.view.image is not None and self._change(lambda review, shot: review.accept(shot.id)):
            if self.frames.currentRow() == len(self._queue) - 1:
                self.told.emit(tr("That was the last frame."), "good")
            self._step(1)

    def _rename(self, name: str) -> None:
        if (place := self.view.current) is None:
            return

        def rename(review: Review, shot: Shot) -> int:
            if place >= len(shot.labels):
                return review.add(shot.id, self.view.outlines[place].corners, name)
            if others := review.rename(shot.id, place, name):
                self.told.emit(
                    tr("The same card is renamed in other frames too: {count}.", count=others), "good"
                )
            return place

        self._change(rename)

    def _reshape(self, place: int, corners: Corners) -> None:
        def reshape(review: Review, shot: Shot) -> int:
            if place >= len(shot.labels):
                return review.add(shot.id, corners)
            review.reshape(shot.id, place, corners)
            return place

        self._change(reshape)

    def _add(self, corners: Corners) -> None:
        if self._change(lambda review, shot: review.add(shot.id, corners)):
            self.name_box.begin()

    def _add_in_the_middle(self) -> None:
        if shot := self.shot:
            lengths = [card_size(it.quad)[1] for it in shot.labels] or [min(shot.width, shot.height) / 4]
            x, y, half = shot.width / 2, shot.height / 2, median(lengths) / 2
            signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
            self._add(tuple((x + across * half * 5 / 7, y + down * half) for across, down in signs))

    def _delete(self) -> None:
        if (shot := self.shot) and (place := self.view.current) is not None:
            patch = place - len(shot.labels)
            self._change(
                lambda review, _: (
                    review.delete(shot.id, place) if patch < 0 else review.dismiss(shot.id, patch)
                )
            )

    def _discard(self) -> None:
        self._change(lambda review, shot: review.discard(shot.id))

    def _undo(self) -> None:
        try:
            self._list_frames(self._review.undo() if self._review else None)
        except (BadInput, OSError) as error:
            self.told.emit(tr("Nothing was changed: {cause}", cause=cause(error)), "foul")
        self.view.setFocus()

    def _zoom(self) -> None:
        self.view.zoom(self.zoom_button.isChecked())
        self.view.setFocus()

    def _step(self, by: int) -> None:
        if 0 <= (place := self.frames.currentRow() + by) < len(self._queue):
            self.frames.setCurrentRow(place)
        self.view.setFocus()
