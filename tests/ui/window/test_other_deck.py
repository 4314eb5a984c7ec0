"""The animals' deck stands for a shop's. Its cards are really found and named; the hands follow a script."""

import cv2
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tableref.live.lookout import Lookout
from tableref.teaching.scout import Scout
from vision.decks import BUILT_IN, deck_names, open_deck
from vision.decks.editing import add_faces
from vision.naming import Namer

ANIMALS = ("rat", "bat", "fly", "frog")


@pytest.fixture
def deal(camera, guest, monkeypatch):
    faces, cloth = {}, camera.picture()

    def picture():
        drawn = cloth.copy()
        for card in camera.cards:
            (left, top), (right, bottom) = card.quad[::2].astype(int)
            face = open_deck("critters").picture(faces[card.track])
            drawn[top:bottom, left:right] = cv2.resize(
                face, (right - left, bottom - top), None, 0, 0, cv2.INTER_AREA
            )
        return drawn

    def name(track, card):
        camera.lying = [(it, card if it == track else was, place) for it, was, place in camera.lying]

    class Watcher:
        __getattr__ = staticmethod(lambda part: name if part == "name" else getattr(camera, part))
        righted = staticmethod(lambda frame: (frame, camera.cards))

    def lookout(table, model=None):
        made = Lookout(Watcher(), namer := Namer(open_deck(table.deck).faces()), table.deck)
        made.scout = Scout(table.header.game, table.deck, namer)
        return made

    def deal(cards=ANIMALS):
        guest.sit_down("Mooshtatil", way="Play with a camera")
        camera.wait(0.5)
        for place, card in enumerate(cards):
            faces[place + 1] = card
            camera.lay("North", None, 0.26 + 0.16 * place, then=0.5)
        camera.wait(2.5)

    monkeypatch.setattr(camera, "picture", picture)
    monkeypatch.setattr(Lookout, "of", lookout)
    monkeypatch.setattr("tableref.teaching.scout.deck_names", lambda: deck_names()[len(BUILT_IN) :])
    return deal


def test_mooshtatil_learns_a_shop_deck_with_nothing_to_click(deal, guest):
    deal()
    assert "This looks like another deck. Play on" in guest.words()
    assert guest.record == [{"event": "nest", "cards": ["1", "2", "3", "4"]}]
    assert guest.shown.table.deck == "Learnt from play"
    assert guest.screen.faces.pixmap("4", 60)


def test_a_taught_deck_that_fits_is_one_click_away(deal, guest):
    add_faces("Zoo", [(name, open_deck("critters").picture(name)) for name in ANIMALS])
    deal()
    assert "This looks like the deck Zoo." in guest.words()
    guest.click("Use that deck")
    assert (guest.shown.table.deck, deck_names()[len(BUILT_IN) :]) == ("Zoo", ["Zoo"])
    assert "This looks like" not in guest.words()


def test_the_deck_can_be_taught_there_and_then(deal, guest, until):
    def teach():
        dialog = QApplication.activeModalWidget()
        try:
            cut = dialog.tray_page.sources.cut_button
            until(cut.isEnabled)
            for button in (cut, dialog.done_button):
                QTest.mouseClick(button, Qt.MouseButton.LeftButton)
                until(lambda: not dialog.jobs.busy)
        finally:
            dialog.done(0)

    deal(ANIMALS[:3])
    offer = guest.button("Teach it now…")
    QTimer.singleShot(0, teach)
    guest.click_on(offer)
    assert (guest.shown.table.deck, guest.shown.paused) == ("My deck", False)
    assert list(open_deck("My deck").cards) == ["1", "2", "3"]
