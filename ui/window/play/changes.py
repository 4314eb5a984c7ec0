"""Changing the table in the middle of a match: the seats, the deck, the camera, and ending it early."""

from queue import SimpleQueue

import cv2
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from referee.events import End
from referee.zones import Point
from tableref.live.changing import with_deck
from tableref.live.masking import shrunk
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.link import Link
from ui.window.phone import explain_phone
from ui.window.picker import ask_once
from ui.window.scripts import Choice, Pick
from ui.window.setup.deck_chooser import DeckChooser
from ui.window.setup.draft import Draft
from ui.window.setup.seating import Seating
from ui.window.sheet import Sheet, tell
from ui.window.shell import Shell
from ui.window.viewfinder import listed_cameras
from ui.window.waiting import open_camera
from ui.window.widgets import STRETCH, button, column, image_of, label, row, shared
from ui.window.wording import players_text

BLURRED_PIXELS = 64  # Across. Arms and people show at this size, and no card in a hand can be read.


class SeatsSheet(Sheet):
    """If the seats are in doubt, it follows the referee's guess until a name is dragged."""

    def __init__(self, over: QWidget, link: Link) -> None:
        self._guess = link.snapshot.guessed_seats
        title = tr("The camera has moved. Who sits where?") if self._guess else tr("Who sits where?")
        super().__init__(over, title, large=True)
        self.link, self.draft = link, Draft.of(link.snapshot.table)
        self.draft.keeps_order, self.draft.is_seated = True, False
        self.seating, self.complaint = Seating(self.draft), label(role="foul", wrap=True)
        self._reaches: SimpleQueue[Point] = SimpleQueue()
        note = label(tr("The order of play stays as it is."), "muted", wrap=True)
        done = button(tr("These are the seats"), self._confirm, "primary", "Return")
        done.setProperty("large", True)
        self.fill(shared(column(self.seating, shared(row(note, self.complaint, done), 1, 1)), 1))
        link.loop.reaches = self._reaches
        link.changed.connect(self._look)
        self.closed.connect(self._leave)
        self._look()
        self.seating.begin(link.loop.source)

    def _look(self) -> None:
        guess = self.link.snapshot.guessed_seats
        if self._guess and not guess:  # The view is back: something had only hidden it.
            self.dismiss()
            return
        if guess and not self.draft.is_seated:
            for seat in self.draft.seats:
                seat.at = guess[seat.name]
        if (picture := self.link.loop.picture) is not None:
            blurred = cv2.GaussianBlur(shrunk(picture, BLURRED_PIXELS), (0, 0), 0.7)
            self.seating.map.show_picture(lambda _: image_of(blurred))
        self.seating.follow(self._reaches)

    def _confirm(self) -> None:
        self.complaint.setText(self.draft.complaint())
        if not self.complaint.text():
            self.link.loop.change_table(seats={seat.name: seat.at for seat in self.draft.seats})
            self.dismiss()

    def _leave(self) -> None:
        self.link.loop.reaches = None
        self.link.changed.disconnect(self._look)


def choose_deck(over: QWidget, link: Link) -> None:
    sheet, draft = Sheet(over, tr("Which deck?")), Draft.of(link.snapshot.table)

    def use() -> None:
        sheet.dismiss()
        try:
            with_deck(link.snapshot.table, draft.deck, ())
        except BadInput as error:
            tell(over, tr("This deck cannot be used for this game."), cause(error))
        else:
            link.loop.change_table(deck=draft.deck)

    chooser = DeckChooser(draft)
    sheet.fill(chooser, row(STRETCH, button(tr("Use this deck"), use, "primary", "Return")))
    chooser.refresh()
    chooser.decks.setFocus()


def choose_camera(main: Shell) -> None:
    def use(camera: str) -> None:
        source = main.link.loop.source if main.link else None
        if not camera:
            explain_phone(main, use)
        elif source is None or source.address != camera:
            open_camera(main, camera, main.switch_to)

    choices = [*(Choice(*it) for it in listed_cameras()), Choice(tr("Use a phone as the camera…"), "")]
    ask_once(main, Pick(tr("Which camera?"), [[choice] for choice in choices]), use)


def end_now(over: QWidget, link: Link) -> None:
    def end() -> None:
        sheet.dismiss()
        link.send(lambda match: match.press(End().to_dict()))

    snapshot = link.snapshot
    winners = snapshot.table.header.game.judge(snapshot.state, End()).state.winners
    won = tr("Won by {players}", players=players_text(winners))
    sheet = Sheet(over, tr("End the match now?"))
    sheet.fill(label(won, "lead", wrap=True), row(STRETCH, button(tr("End the match"), end, "primary")))
