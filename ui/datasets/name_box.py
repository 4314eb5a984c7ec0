"""A field for a card's name: type a few letters, and press Enter."""

from collections.abc import Iterable

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from referee.names import fold
from ui.teaching.asking import confirmed
from ui.window.language import named, plain, tr
from ui.window.wording import card_title
from vision.decks.cards import MAX_NAME_LENGTH


class NameBox(QLineEdit):
    chosen = Signal(str)
    left = Signal()  # By Escape.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The card's name"))
        self.setPlaceholderText(tr("Type a name, then Enter"))
        self.setMaxLength(MAX_NAME_LENGTH)
        self._titles: dict[str, str] = {}
        self._are_all = True
        self._offered = QStringListModel(self)
        completer = QCompleter(self._offered, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(self._choose)
        self.setCompleter(completer)

    def offer(self, names: Iterable[str], are_all: bool = True) -> None:
        """Unless they `are_all` the names, `rat` may be a new one, and not short for `pirate`."""
        self._are_all = are_all
        self._titles = {name: plain(card_title(name)) for name in names}
        self._offered.setStringList(list(self._titles.values()))

    def begin(self) -> None:
        self.clear()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        completer = self.completer()
        listing = completer.popup()
        if event.key() == Qt.Key.Key_Escape:  # The dialog would close.
            if listing:
                listing.hide()
            self.clear()
            self.left.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            if listing:
                listing.hide()
            self._choose(self.text())

    def _choose(self, typed: str) -> None:
        if name := self._meant(typed):
            self.clear()
            self.chosen.emit(name)

    def _meant(self, typed: str) -> str | None:
        if not (key := fold(typed)):
            return None
        spellings = {name: (fold(name), fold(title)) for name, title in self._titles.items()}
        exact = [name for name, both in spellings.items() if key in both]
        partly = [name for name, both in spellings.items() if any(key in spelling for spelling in both)]
        if exact or (len(partly) == 1 and self._are_all):
            return (exact or partly)[0]
        # A class keeps its number for good, so a slip of the finger must not make one.
        question = tr("There is no card named {name} yet. Add this name?", name=named(typed))
        return typed if confirmed(self, question, tr("Add")) else None
