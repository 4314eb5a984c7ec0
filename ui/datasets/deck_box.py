"""A choice of the decks on this machine."""

from PySide6.QtWidgets import QComboBox

from ui.window.language import tr
from ui.window.wording import deck_title
from vision.decks import deck_names


class DeckBox(QComboBox):
    def __init__(self, none: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Deck"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumWidth(160)
        self.addItem(none)
        for name in deck_names():
            self.addItem(deck_title(name), name)

    @property
    def deck(self) -> str | None:
        return str(name) if (name := self.currentData()) else None

    def choose(self, deck: str | None) -> None:
        self.setCurrentIndex(max(0, self.findData(deck)))
