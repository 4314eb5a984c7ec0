"""Cutting cards out, and naming them."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from referee.cards import BACK
from referee.errors import BadInput
from referee.games import GAMES
from tableref.teaching.gathering import Gathered
from tableref.teaching.needs import NAMES, is_ordinary_pack
from tableref.teaching.order import Misfit
from tableref.teaching.tray import Group, Tray
from ui.teaching.face_grid import FaceGrid, thumbnail
from ui.teaching.jobs import Jobs
from ui.teaching.name_pad import NamePad
from ui.teaching.preview import Camera
from ui.teaching.sources import Sources
from ui.teaching.wording import how_to_lay, out_of_order, what_was_cut
from ui.window.language import tr
from ui.window.widgets import STRETCH, button, column, label, panel, row, scrolling, shared
from ui.window.wording import card_title
from vision.decks import Deck
from vision.decks.cards import MAX_NAME_LENGTH

COPIES_SHOWN = 7


class TrayPage(QWidget):
    changed = Signal()
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, game: str, camera: Camera | None, jobs: Jobs) -> None:
        super().__init__()
        self.tray = Tray(game)
        self._jobs, self.sources = jobs, Sources(camera, jobs)
        self.sources.cut.connect(self._gather)
        self.sources.told.connect(self.told)
        self._deck: Deck | None = None
        self._deck_icons: dict[str, QIcon] = {}
        self._icons: dict[tuple[object, int], QIcon] = {}
        self.setLayout(shared(row(self.sources, self._cards(), self._naming(), spacing=14), 0, 1, 0))

    def set_deck(self, deck: Deck | None, icons: dict[str, QIcon]) -> None:
        if (deck and deck.name) != (self._deck and self._deck.name):
            self.tray.move_to(deck)
        self._deck, self._deck_icons = deck, icons
        if deck and not self.tray.groups and self.tray.game not in NAMES:
            self.pack_box.setChecked(is_ordinary_pack(deck.cards))
        self.refresh()

    def note_saved(self, deck: Deck) -> None:
        self.tray.note_saved()
        self._deck = deck

    def refresh(self, current: Group | None = None) -> None:
        groups = self.tray.groups
        keys = [(group.copies[0], len(group.copies)) for group in groups]
        self._icons = {key: self._icons.get(key) or thumbnail(key[0].face, key[1]) for key in keys}
        captions = [card_title(group.name) if group.name else "?" for group in groups]
        self.grid.blockSignals(True)
        self.grid.show_cards(zip(self._icons.values(), captions, strict=True))
        current = current or next((group for group in groups if not group.name), None)
        if current:
            self.grid.setCurrentRow(groups.index(current))
        self.grid.blockSignals(False)
        if self.tray.choices:
            self.pad.offer_names(self.tray.choices)
        else:
            kinds = dict(self._deck_icons)
            for group, icon in zip(groups, self._icons.values(), strict=True):
                kinds.setdefault(group.name or BACK, icon)
            self.pad.offer_kinds({name: icon for name, icon in kinds.items() if name != BACK})
        for part in (self._copies_label, self.copies_box):
            part.setVisible(not self.tray.choices)
        self.order_box.setVisible(bool(self.tray.choices))
        self.sources.advice.setText(how_to_lay(self.tray, self._deck, self.order_box.isChecked()))
        self._show_chosen()
        self.changed.emit()

    def _cards(self) -> QWidget:
        self.grid = FaceGrid(
            tr("Cards to teach"), tr("Cards appear here as they are cut out, with their copies.")
        )
        self.grid.itemSelectionChanged.connect(self._show_chosen)
        self.split_button = button(tr("Not copies"), self._split, "quiet")
        self.turn_button = button(tr("Turn round"), self._turn, "quiet")
        self.remove_button = button(tr("Remove"), self._remove, "quiet", "Del")
        tools = row(self.turn_button, self.split_button, self.remove_button, STRETCH, spacing=2)
        made = QWidget()
        made.setLayout(shared(column(self.grid, tools, spacing=4), 1))
        return made

    def _naming(self) -> QWidget:
        self._copies = [label() for _ in range(COPIES_SHOWN)]
        self.pad = NamePad()
        self.pad.named.connect(self._name)
        self.pad.new_kind.connect(lambda: self._name(self.tray.next_number(self._deck)))
        self._how = label(role="muted", wrap=True)
        self.pack_box = QCheckBox(tr("An ordinary 52-card pack"))
        self.pack_box.toggled.connect(self._set_ordinary_pack)
        self._copies_label = label(tr("Cards of each kind in the box"))
        self.copies_box = QSpinBox(minimum=4, maximum=99, value=GAMES[self.tray.game].box.copies)
        self.copies_box.setAccessibleName(self._copies_label.text())
        self.name_box = QLineEdit(placeholderText=tr("Or type any name"), maxLength=MAX_NAME_LENGTH)
        self.name_box.setAccessibleName(self.name_box.placeholderText())
        self.name_box.returnPressed.connect(self._name_as_typed)
        self.order_box = QCheckBox(tr("The cards lie in order"))
        # Rows of any length fit a box with no values, so nothing would show that they lie anyhow.
        first = self.tray.next_row(None)
        self.order_box.setChecked(first is None or len(first.names) > 1)
        self.order_box.toggled.connect(self._name_in_order)
        heading = label(tr("2. Say what each is"), "heading")
        copies = row(self._copies_label, STRETCH, self.copies_box)
        pad, picked = scrolling(column(self.pad)), row(*self._copies, STRETCH, spacing=4)
        boxes = self.order_box, self.pack_box
        inside = column(heading, self._how, pad, self.name_box, picked, copies, *boxes, margin=12, spacing=6)
        made = panel(shared(inside, 0, 0, 1))
        made.setFixedWidth(388)
        self.pack_box.setVisible(self.tray.game not in NAMES)
        return made

    def _gather(self, cut: Callable[[], Gathered]) -> None:
        in_order = self.order_box.isChecked()

        def work() -> tuple[Gathered, int, Misfit | None]:
            gathered = cut()
            # The dialog is disabled meanwhile, so nothing else touches the tray.
            return gathered, *self.tray.add(gathered, self._deck, in_order)

        self.told.emit(tr("Cutting out the cards…"), "muted")
        self._jobs.start(work, lambda result: self._gathered(*result))

    def _gathered(self, gathered: Gathered, left_lying: int, misfit: Misfit | None) -> None:
        if gathered.is_table:
            self.sources.preview.outline([it.place for it in gathered.cuts[0] if it.place is not None])
        self.pack_box.setChecked(self.tray.ordinary_pack)
        self.refresh()
        self.grid.setFocus()
        self.told.emit(*what_was_cut(gathered, left_lying, misfit))

    def _chosen(self) -> list[Group]:
        return [self.tray.groups[place] for place in self.grid.chosen_rows()]

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        copies = chosen[0].copies if len(chosen) == 1 else []
        for place, shown in enumerate(self._copies):
            shown.setPixmap(
                thumbnail(copies[place].face).pixmap(45, 63) if place < len(copies) else QPixmap()
            )
            shown.setVisible(self.tray.has_copies)  # A pack's 53 buttons need the room.
        self.split_button.setEnabled(len(copies) > 1)
        for part in (self.turn_button, self.remove_button):
            part.setEnabled(bool(chosen))
        taught = {*self._deck_icons, *(group.name for group in self.tray.groups if group.name)}
        self.pad.mark(taught, chosen[0].name if copies else None)
        numbered = tr(
            "Kinds are numbered for you. If two pictures are of one kind, pick one and click the other here."
        )
        self._how.setText(
            tr("One click names the picked card, and picks the next.") if self.tray.choices else numbered
        )

    def _name(self, name: str) -> None:
        chosen = self._chosen()
        if not chosen:
            self._show_chosen()
            self.told.emit(tr("Pick a card first."), "muted")
            return
        for group in chosen:
            group.name = name
        groups = self.tray.groups
        place = groups.index(chosen[-1])
        self.refresh(next((group for group in groups[place:] + groups[:place] if not group.name), chosen[-1]))

    def _name_as_typed(self) -> None:
        try:
            name = self.tray.spelt(self.name_box.text(), self._deck)
        except BadInput as error:
            self._jobs.failed.emit(error)
        else:
            self.name_box.clear()
            self._name(name)

    def _name_in_order(self) -> None:
        if self.order_box.isChecked() and (misfit := self.tray.name_in_order(self._deck)):
            self.told.emit(out_of_order(misfit), "muted")
        self.refresh()

    def _split(self) -> None:
        for group in self._chosen():
            self.tray.split(group, self._deck)
            self.refresh(group)

    def _turn(self) -> None:
        if chosen := self._chosen():
            for cutout in (cutout for group in chosen for cutout in group.copies):
                cutout.turn()
            self.refresh(chosen[0])

    def _remove(self) -> None:
        self.tray.remove(self._chosen())
        self.refresh()

    def _set_ordinary_pack(self, on: bool) -> None:
        self.tray.set_ordinary_pack(on, self._deck)
        self._name_in_order()
