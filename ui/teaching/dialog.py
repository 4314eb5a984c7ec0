"""The teaching dialog: which deck, its three pages, and saving."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from referee.cards import BACK
from referee.errors import BadInput
from referee.games import GAMES
from referee.names import fold
from tableref.teaching.needs import NAMES, missing_cards
from ui.teaching.asking import confirmed
from ui.teaching.deck_bar import DeckBar
from ui.teaching.face_grid import thumbnail
from ui.teaching.faces_page import FacesPage
from ui.teaching.lists import some_of
from ui.teaching.preview import Camera
from ui.teaching.tabbed import TabbedDialog
from ui.teaching.tray_page import TrayPage
from ui.window.language import tr
from ui.window.widgets import button, column, label
from ui.window.wording import card_title
from vision.decks import Deck, Face
from vision.decks.editing import forget_faces
from vision.decks.shelf import is_built_in
from vision.decks.teaching import Lesson, TwoNames, teach


class TeachingDialog(TabbedDialog):
    """Teaches a deck for a game; also shares decks, and forgets faces and examples.

    `deck` is the one to open with, or None for a new one. Once the dialog has closed, `deck_name` is the
    saved deck that it last showed, or None. Decks may have changed whether it was accepted or not.
    """

    decks_changed = Signal()

    def __init__(
        self, parent: QWidget | None, game: str, camera: Camera | None = None, deck: str | None = None
    ) -> None:
        super().__init__(parent, tr("Teach a deck"))
        self._icons: dict[Face, QIcon] = {}
        self._warned_of: set[tuple[str, str]] = set()
        self.bar = DeckBar(self.jobs)
        self.tray_page = TrayPage(game, camera, self.jobs)
        self.faces_page = FacesPage(tr("Saved faces"), tr("Nothing has been saved in this deck yet."))
        self.examples_page = FacesPage(
            tr("Examples from play"), tr("When the table names a card during play, its picture is kept here.")
        )
        self.missing = label(role="muted", wrap=True)
        self.save_button = button(tr("Save"), partial(self._save, closing=False), key="Ctrl+S")
        self.done_button = button(tr("Done"), partial(self._save, closing=True), "primary")
        pages = {
            tr("Teach"): self.tray_page,
            tr("Saved faces"): self.faces_page,
            tr("Examples from play"): self.examples_page,
        }
        self.lay_out(
            pages, self.bar, column(self.status, self.missing, spacing=2), self.save_button, self.done_button
        )
        self._connect()
        self.bar.choose(deck)

    @property
    def deck_name(self) -> str | None:
        return self.bar.deck.name if self.bar.deck else None

    def reject(self) -> None:
        question = tr("The cards that you have cut out are not saved. Close all the same?")
        if self.jobs.busy or not self.tray_page.tray.groups or confirmed(self, question, tr("Close")):
            super().reject()

    def _connect(self) -> None:
        self.bar.chosen.connect(self._show_deck)
        self.bar.changed.connect(self.decks_changed)
        self.bar.told.connect(self.tell)
        self.tray_page.told.connect(self.tell)
        self.tray_page.changed.connect(self._show_missing)
        self.faces_page.forget.connect(self._forget)
        self.examples_page.forget.connect(self._forget)
        self.jobs.progressed.connect(self._show_progress)

    def set_busy(self, busy: bool) -> None:
        super().set_busy(busy)
        for part in (self.bar, self.save_button, self.done_button):
            part.setEnabled(not busy)

    def _show_progress(self, done: int, total: int) -> None:
        self.tell(tr("Cutting out picture {number} of {total}…", number=done + 1, total=total), "muted")

    def show_failure(self, error: Exception) -> None:
        if not isinstance(error, TwoNames):
            super().show_failure(error)
            return
        first, second = map(card_title, error.names)
        self.tell(
            tr("{first} and {second} have the same face. Rename or remove one.", first=first, second=second),
            "foul",
        )

    def _show_deck(self) -> None:
        deck = self.bar.deck
        faces = deck.stored if deck else ()
        try:
            self._icons = {face: self._icons.get(face) or thumbnail(face.picture()) for face in faces}
        except BadInput as error:
            self._icons = {}
            self.show_failure(error)
        taught = {face: icon for face, icon in self._icons.items() if not face.example}
        self.faces_page.show_faces(taught, editable=not (deck and deck.built_in))
        self.examples_page.show_faces(
            {face: icon for face, icon in self._icons.items() if face.example}, True
        )
        firsts: dict[str, QIcon] = {}
        own = deck if deck and not deck.built_in else None
        for face, icon in self._icons.items() if own else ():
            firsts.setdefault(face.name, icon)
        self.tray_page.set_deck(own, firsts)

    def _show_missing(self) -> None:
        tray, deck = self.tray_page.tray, self.bar.deck
        known = deck.cards if deck else {}
        pictured = {name: card for name, card in known.items() if deck and deck.faces_of(name)}
        cards = {**pictured, **tray.cards(known, self.tray_page.copies_box.value())}
        if not cards:
            sentence = ""
        elif lacking := missing_cards(tray.game, cards):
            sentence = tr("Still missing: {cards}.", cards=some_of([card_title(name) for name in lacking]))
        elif tray.game in NAMES or tray.ordinary_pack:
            sentence = tr("No card is missing.")
        else:
            kinds, usual = len({card.kind for card in cards.values()}), len(GAMES[tray.game].box.kinds)
            sentence = tr("Kinds so far: {count}. The usual box has {usual}.", count=kinds, usual=usual)
        if cards and not (deck and deck.has_back) and all(group.name != BACK for group in tray.groups):
            sentence += " " + tr("Show a card's back too, and name it “{name}”.", name=card_title(BACK))
        self.missing.setText(sentence)

    def _save(self, closing: bool) -> None:
        tray, name = self.tray_page.tray, self.bar.name
        faces = tray.faces()
        if not faces:
            self._saved(closing, None)
        elif not fold(name) or is_built_in(name):
            self.tell(tr("Give your deck a name of its own. The built-in decks stay as they are."), "foul")
            self.bar.names.setFocus()
        else:
            self.bar.open_typed()
            cards = tray.cards(
                self.bar.deck.cards if self.bar.deck else {}, self.tray_page.copies_box.value()
            )
            self.tell(tr("Saving…"), "muted")
            self.jobs.start(partial(teach, name, faces, cards), partial(self._saved, closing))

    def _saved(self, closing: bool, lesson: Lesson | None) -> None:
        """Stays open, even for Done, while there is something that the user has not been told."""
        tray, warnings = self.tray_page.tray, []
        if lesson:
            self.tray_page.note_saved(lesson.deck)
            self.bar.choose(lesson.deck.name)
            self.decks_changed.emit()
            if not self._warned_of.issuperset(lesson.lookalikes):
                self._warned_of.update(lesson.lookalikes)
                pairs = some_of([" / ".join(map(card_title, pair)) for pair in lesson.lookalikes])
                warnings.append(
                    tr(
                        "Hard to tell apart: {pairs}. Show them again, closer or in better light.",
                        pairs=pairs,
                    )
                )
        if tray.groups:
            warnings.append(
                tr("Cards with no name yet: {count}. Name or remove them.", count=len(tray.groups))
            )
        if closing and not warnings:
            self.accept()
        else:
            saved = [tr("Saved.")] if lesson else []
            self.tell(" ".join(saved + warnings), "foul" if warnings else "good")

    def _forget(self, faces: list[Face]) -> None:
        deck = self.bar.deck
        question = tr("Forget the picked cards? Pictures: {count}.", count=len(faces))
        if deck and (all(face.example for face in faces) or confirmed(self, question, tr("Forget"))):
            self.jobs.start(partial(forget_faces, deck.name, faces), lambda _: self._forgotten(deck))

    def _forgotten(self, deck: Deck) -> None:
        self.bar.choose(deck.name)
        self.decks_changed.emit()
        self.tell(tr("Forgotten."), "good")
