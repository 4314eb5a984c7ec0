"""Cutting cards out, and naming them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QFileDialog, QSpinBox, QWidget

from referee.cards import BACK
from referee.errors import BadInput
from referee.games import GAMES
from tableref.teaching.gathering import Gathered, from_camera, from_files
from tableref.teaching.needs import NAMES, is_ordinary_pack
from tableref.teaching.tray import Group, Tray
from ui.teaching.face_grid import FaceGrid, thumbnail
from ui.teaching.jobs import Jobs
from ui.teaching.lists import some_of
from ui.teaching.name_pad import NamePad
from ui.teaching.preview import Camera, Preview
from ui.window.language import named, tr
from ui.window.widgets import STRETCH, button, column, label, panel, row, scrolling, shared
from ui.window.wording import card_title
from vision.decks import Deck
from vision.decks.teaching import named_pictures
from vision.finding import Finder
from vision.pictures import SUFFIXES

COPIES_SHOWN = 7


class TrayPage(QWidget):
    changed = Signal()
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, game: str, camera: Camera | None, jobs: Jobs) -> None:
        super().__init__()
        self.tray = Tray(game)
        self._camera, self._jobs = camera or (lambda: None), jobs
        self._deck: Deck | None = None
        self._deck_icons: dict[str, QIcon] = {}
        self._icons: dict[tuple[object, int], QIcon] = {}
        self.setLayout(shared(row(self._sources(), self._cards(), self._naming(), spacing=14), 0, 1, 0))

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
        self._show_chosen()
        self.changed.emit()

    def _sources(self) -> QWidget:
        self._preview = Preview(self._camera)
        self.cut_button = button(tr("Cut out the cards"), self._cut_from_camera, "primary", "F5")
        self._preview.has_picture.connect(self.cut_button.setEnabled)
        self.photo_button = button(tr("From photos…"), self._open_photos)
        self.folder_button = button(tr("From a folder…"), self._open_folder)
        advice = tr("Lay about a dozen cards face up, a little apart, and take your hands away.")
        if self.tray.game not in NAMES:
            advice = tr("Lay one card of each kind face up, a little apart, and take your hands away.")
        words = [label(tr("1. Show the cards"), "heading"), label(advice, "muted", wrap=True)]
        buttons = [self.cut_button, self.photo_button, self.folder_button]
        made = panel(column(*words, self._preview, *buttons, STRETCH, margin=12))
        made.setFixedWidth(self._preview.width() + 28)
        return made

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
        heading = label(tr("2. Say what each is"), "heading")
        copies = row(self._copies_label, STRETCH, self.copies_box)
        pad, picked = scrolling(column(self.pad)), row(*self._copies, STRETCH, spacing=4)
        inside = column(heading, self._how, pad, picked, copies, self.pack_box, margin=12, spacing=6)
        made = panel(shared(inside, 0, 0, 1))
        made.setFixedWidth(388)
        self.pack_box.setVisible(self.tray.game not in NAMES)
        return made

    @cached_property
    def _finder(self) -> Finder:
        return Finder()

    def _cut_from_camera(self) -> None:
        if (latest := self._camera()) is not None:
            picture = latest.copy()
            self._gather(lambda: from_camera(picture, self._finder))

    def _open_photos(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in sorted(SUFFIXES))
        files, _ = QFileDialog.getOpenFileNames(
            self, tr("Photos of cards"), "", f"{tr('Pictures')} ({patterns})"
        )
        if files:
            self._gather_files([(Path(file).stem, Path(file)) for file in files])

    def _open_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("A folder of pictures of cards")):
            try:
                self._gather_files(named_pictures(Path(folder)))
            except (BadInput, OSError):
                self.told.emit(
                    tr("There are no pictures to teach from in {folder}.", folder=named(folder)), "foul"
                )

    def _gather_files(self, files: Sequence[tuple[str, Path]]) -> None:
        self._gather(lambda: from_files(files, self._finder, self._jobs.go_on))

    def _gather(self, cut: Callable[[], Gathered]) -> None:
        def work() -> Gathered:
            gathered = cut()
            # The dialog is disabled meanwhile, so nothing else touches the tray.
            self.tray.add(gathered.cutouts, self._deck)
            return gathered

        self.told.emit(tr("Cutting out the cards…"), "muted")
        self._jobs.start(work, self._gathered)

    def _gathered(self, gathered: Gathered) -> None:
        count = len(gathered.cutouts)
        said = [tr("Cards cut out: {count}.", count=count) if count else tr("No card was found.")]
        if gathered.covered:
            said.append(tr("Partly hidden, so left out: {count}. Lay them apart.", count=gathered.covered))
        if gathered.cardless:
            said.append(
                tr("No card in {files}.", files=some_of([named(it.name) for it in gathered.cardless]))
            )
        if gathered.unreadable:
            said.append(
                tr("Cannot read {files}.", files=some_of([named(it.name) for it in gathered.unreadable]))
            )
        self._preview.outline([it.place for it in gathered.cutouts if it.place is not None])
        self.pack_box.setChecked(self.tray.ordinary_pack)
        self.refresh()
        self.grid.setFocus()
        self.told.emit(" ".join(said), "good" if count and len(said) == 1 else "foul")

    def _chosen(self) -> list[Group]:
        return [self.tray.groups[place] for place in self.grid.chosen_rows()]

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        copies = chosen[0].copies if len(chosen) == 1 else []
        for place, shown in enumerate(self._copies):
            shown.setPixmap(
                thumbnail(copies[place].face).pixmap(45, 63) if place < len(copies) else QPixmap()
            )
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

    def _split(self) -> None:
        for group in self._chosen():
            self.tray.split(group, self._deck)
            self.refresh(group)

    def _turn(self) -> None:
        if chosen := self._chosen():
            for group in chosen:
                group.copies = [
                    replace(it, face=np.ascontiguousarray(it.face[::-1, ::-1])) for it in group.copies
                ]
            self.refresh(chosen[0])

    def _remove(self) -> None:
        self.tray.remove(self._chosen())
        self.refresh()

    def _set_ordinary_pack(self, on: bool) -> None:
        self.tray.set_ordinary_pack(on, self._deck)
        self.refresh()
