"""Choosing or naming the deck, and importing, exporting, printing and deleting it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QCompleter, QFileDialog, QWidget

from referee.errors import BadInput
from referee.names import fold
from tableref.printing.sheets import print_deck
from ui.teaching.asking import confirmed
from ui.teaching.jobs import Jobs
from ui.teaching.lists import free_name
from ui.window.causes import cause
from ui.window.language import named, tr, usual_paper
from ui.window.widgets import button, label, row
from vision.decks import Deck, deck_names, open_deck
from vision.decks.cards import MAX_NAME_LENGTH
from vision.decks.editing import forget_deck
from vision.decks.sharing import SUFFIX, NameTaken, export_deck, import_deck
from vision.decks.shelf import file_stem, is_built_in


class DeckBar(QWidget):
    chosen = Signal()
    changed = Signal()  # A deck came or went.
    told = Signal(str, str)  # A sentence, and the role of the label that shows it.

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self.deck: Deck | None = None  # None while the name is a new one, or its deck is damaged.
        self._jobs = jobs
        self._opened: str | None = None
        self.names = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.names.setAccessibleName(tr("Deck"))
        self.names.setFixedWidth(200)
        if typed := self.names.lineEdit():
            typed.setMaxLength(MAX_NAME_LENGTH)
            typed.setCompleter(QCompleter(self))  # Empty: Qt's own would finish a new name as an old one.
            typed.editingFinished.connect(self.open_typed)
        self.names.activated.connect(self.open_typed)
        self.import_button = button(tr("Import…"), self._import, "quiet")
        self.export_button = button(tr("Export…"), self._export, "quiet")
        self.print_button = button(tr("Print…"), self._print, "quiet")
        self.delete_button = button(tr("Delete"), self._delete, "quiet")
        buttons = (self.import_button, self.export_button, self.print_button, self.delete_button)
        self.setLayout(row(label(tr("Deck"), "muted"), self.names, row(*buttons, spacing=0)))

    @property
    def name(self) -> str:
        return self.names.currentText().strip()

    def choose(self, name: str | None) -> None:
        """Reads a deck afresh. With no name, offers one that is still free."""
        self.names.clear()
        self.names.addItems(deck_names())
        self.names.setCurrentIndex(self.names.findText(name or ""))
        self.names.setEditText(name or free_name(tr("My deck"), deck_names()))
        self._opened = None
        self.open_typed()

    def open_typed(self) -> None:
        if self.name == self._opened:
            return
        self._opened, self.deck = self.name, None
        exists = fold(self.name) in map(fold, deck_names())
        if exists:
            try:
                self.deck = open_deck(self.name)
            except (BadInput, OSError) as error:
                self.told.emit(tr("This deck cannot be used: {cause}", cause=cause(error)), "foul")
        for part in (self.export_button, self.print_button):
            part.setEnabled(self.deck is not None)
        self.delete_button.setEnabled(exists and not is_built_in(self.name))
        self.chosen.emit()

    def _import(self) -> None:
        kinds = f"{tr('Decks')} (*{SUFFIX} *.zip)"
        if file := QFileDialog.getOpenFileName(self, tr("Import a deck"), "", kinds)[0]:
            self._jobs.start(partial(_import_beside, Path(file)), self._imported)

    def _imported(self, deck: Deck) -> None:
        self.choose(deck.name)
        self.changed.emit()
        self.told.emit(tr("Imported as {deck}.", deck=named(deck.name)), "good")

    def _export(self) -> None:
        if self.deck and (path := self._where(tr("Export the deck"), tr("Decks"), SUFFIX)):
            sentence = tr("Exported to {file}.", file=named(str(path)))
            self._jobs.start(
                partial(export_deck, self.deck, path), lambda _: self.told.emit(sentence, "good")
            )

    def _print(self) -> None:
        if self.deck and (path := self._where(tr("Save the deck as a PDF to print"), "PDF", ".pdf")):
            work = partial(print_deck, self.deck, path, usual_paper())
            sentence = tr(
                "Print {file} at 100%, on both sides, flipped on the long edge.", file=named(str(path))
            )
            self._jobs.start(work, lambda _: self.told.emit(sentence, "good"))

    def _where(self, title: str, kind: str, suffix: str) -> Path | None:
        offered = Path.home() / (file_stem(self.name) + suffix)
        file = QFileDialog.getSaveFileName(self, title, str(offered), f"{kind} (*{suffix})")[0]
        return Path(file) if file else None

    def _delete(self) -> None:
        question = tr("Delete {deck} and all its pictures?", deck=named(self.name))
        if confirmed(self, question, tr("Delete")):
            self._jobs.start(partial(forget_deck, self.name), lambda _: self._deleted())

    def _deleted(self) -> None:
        self.choose(None)
        self.changed.emit()
        self.told.emit(tr("The deck is deleted."), "good")


def _import_beside(path: Path) -> Deck:
    """A deck whose name is taken comes in under another: nothing is overwritten, and nothing is asked."""
    try:
        return import_deck(path)
    except NameTaken as taken:
        return import_deck(path, free_name(taken.name, deck_names()))
