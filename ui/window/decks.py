"""The ways to get a deck: teaching your own, or printing ours."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from referee.games import GAMES
from tableref.printing.sheets import print_deck
from ui.teaching import TeachingDialog
from ui.window.files import save_as
from ui.window.language import named, tr, usual_paper
from ui.window.sheet import tell
from ui.window.viewfinder import Viewfinder, usual_camera
from ui.window.waiting import open_camera, wait_for
from vision.capture import Source
from vision.decks import open_deck


def teach(over: QWidget, game: str, viewfinder: Viewfinder, deck: str | None = None) -> str | None:
    """Gives the saved deck that the dialog showed last."""
    dialog = TeachingDialog(over, game, viewfinder.picture if viewfinder.preview else None, deck)
    dialog.exec()
    dialog.deleteLater()
    return dialog.deck_name


def teach_by_camera(over: QWidget, favourite: str, game: str) -> None:
    """With no camera, it can still be given photos."""

    def run(source: Source | None) -> None:
        viewfinder = Viewfinder(over)
        if source:
            viewfinder.use(source.name, source)
        teach(over, game, viewfinder)
        viewfinder.close()
        viewfinder.deleteLater()

    if camera := usual_camera(favourite):
        open_camera(over, camera, run, lambda _: run(None))
    else:
        run(None)


def print_cards(over: QWidget, game: str) -> None:
    deck = open_deck(GAMES[game].deck)

    def write(path: Path) -> None:
        sentence = tr("Print {file} at 100%, on both sides, flipped on the long edge.", file=named(str(path)))
        done = partial(tell, over, tr("Saved."), sentence)
        failed = partial(tell, over, tr("It could not be saved"))
        wait_for(over, tr("Saving…"), lambda: print_deck(deck, path, usual_paper()), lambda _: done(), failed)

    save_as(over, tr("Print cards"), f"{deck.name}.pdf", write)
