"""The decks that a game can be played with, and what the chosen one lacks."""

from PySide6.QtWidgets import QComboBox, QWidget

from referee.errors import BadInput
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.setup.draft import Draft
from ui.window.widgets import column, label, row, shared
from ui.window.wording import deck_title, worded
from vision.decks import BUILT_IN, deck_names, open_deck


class DeckChooser(QWidget):
    def __init__(self, draft: Draft, *buttons: QWidget) -> None:
        super().__init__()
        self.draft = draft
        self.decks, self.warning = QComboBox(), label(role="foul", wrap=True)
        self.decks.setAccessibleName(tr("Deck"))
        self.decks.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.decks.activated.connect(lambda: self._choose(self.decks.currentData()))
        self.setLayout(
            column(shared(row(label(tr("Deck"), "heading"), self.decks, *buttons), 0, 1), self.warning)
        )

    def refresh(self) -> None:
        draft = self.draft
        names = [it for it in deck_names() if it in (draft.game.deck, draft.deck) or it not in BUILT_IN]
        self.decks.clear()
        for name in names:
            self.decks.addItem(listed_title(name), name)
        self._choose(draft.deck if draft.deck in names else draft.game.deck)

    def _choose(self, name: str) -> None:
        self.draft.deck = name
        self.decks.setCurrentIndex(self.decks.findData(name))
        try:
            lacking = self.draft.game.check_deck(open_deck(name).cards)
            self.warning.setText(worded(lacking) if lacking else "")
        except BadInput as error:
            self.warning.setText(f"{tr('This deck cannot be used for this game.')} ({cause(error)})")
        self.warning.setVisible(bool(self.warning.text()))


def listed_title(deck: str) -> str:
    return tr("{deck} (built in)", deck=deck_title(deck)) if deck in BUILT_IN else deck
