"""The buttons that name a card with one click."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from referee.cards import BACK, card_named
from referee.pack import PACK, SUITS
from ui.window.language import number, tr
from ui.window.theme import colours
from ui.window.widgets import STRETCH, button, column, empty, label, row
from ui.window.wording import card_title

KINDS_ACROSS = 5
PACK_ACROSS = 7  # Ranks: a suit takes two rows.
TAUGHT = "✓"


class NamePad(QWidget):
    named = Signal(str)
    new_kind = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self._captions: dict[str, str] = {}
        self._offered: tuple[object, ...] = ()
        self._grid, self._others = QGridLayout(), row(spacing=4)
        self._grid.setSpacing(4)
        self.setLayout(column(self._grid, self._others, STRETCH, spacing=8))
        self.setStyleSheet("QPushButton { padding: 5px 2px; }")

    def offer_names(self, names: Sequence[str]) -> None:
        """A row for each kind that has values, and a button for each other name."""
        if not self._start_anew(*names):
            return
        if tuple(names) == PACK:
            self._offer_pack()
        elif valued := [name for name in names if card_named(name).value is not None]:
            kinds = list(dict.fromkeys(card_named(name).kind for name in valued))
            for line, kind in enumerate(kinds):
                self._grid.addWidget(label(card_title(kind)), line, 0)
            for name in valued:
                card = card_named(name)
                made = self._button(name, number(card.value or 0))
                made.setFixedWidth(46)
                self._grid.addWidget(made, kinds.index(card.kind), card.value or 0)
            for name in names[len(valued) :]:
                self._others.addWidget(self._button(name, card_title(name)))
        else:
            for place, name in enumerate(names):
                self._grid.addWidget(self._button(name, card_title(name)), *divmod(place, 2))
        self._others.addWidget(self._button(BACK, card_title(BACK)))

    def offer_kinds(self, pictures: Mapping[str, QIcon]) -> None:
        """The kinds so far, by their pictures."""
        if not self._start_anew("kinds", *((name, icon.cacheKey()) for name, icon in pictures.items())):
            return
        for place, (name, icon) in enumerate(pictures.items()):
            made = self._button(name, "")
            made.setIcon(icon)
            made.setIconSize(QSize(45, 63))
            made.setFixedWidth(62)
            self._grid.addWidget(made, *divmod(place, KINDS_ACROSS))
        self._grid.setColumnStretch(KINDS_ACROSS, 1)
        self._others.addWidget(button(tr("A new kind"), self.new_kind.emit))
        self._others.addWidget(self._button(BACK, card_title(BACK)))

    def mark(self, taught: Collection[str], chosen: str | None) -> None:
        for name, made in self.buttons.items():
            caption = self._captions[name]
            made.setText(f"{caption}{TAUGHT}" if caption and name in taught else caption)
            made.setChecked(name == chosen)

    def _start_anew(self, *offered: object) -> bool:
        """Buttons that would come back the same are kept, and with them the keyboard's place."""
        if offered == self._offered:
            return False
        self._offered = offered
        self.buttons.clear()
        empty(self._grid)
        empty(self._others)
        self._grid.setColumnStretch(KINDS_ACROSS, 0)
        return True

    def _offer_pack(self) -> None:
        for suit in range(len(SUITS)):
            for rank, name in enumerate(PACK[suit :: len(SUITS)]):
                line, place = divmod(rank, PACK_ACROSS)
                made = self._button(name, card_title(name))
                ink = colours().foul if name[-1] in "HD" else colours().text
                made.setStyleSheet(f"font-size: 13px; padding: 4px 0; color: {ink};")
                made.setFixedWidth(46)
                self._grid.addWidget(made, 2 * suit + line, place)

    def _button(self, name: str, caption: str) -> QPushButton:
        made = button(caption, partial(self.named.emit, name))
        made.setCheckable(True)
        made.setAccessibleName(card_title(name))
        self.buttons[name], self._captions[name] = made, caption
        return made
