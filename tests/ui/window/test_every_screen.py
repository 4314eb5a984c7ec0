"""A walk through every screen in each language, with awkward names.

With `TABLEREF_SCREENSHOTS` set to a folder, it leaves a picture of each there, light and dark.
"""

import os
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from ui.translations.catalogue import read_catalogue
from ui.window.language import number, plain, tr
from ui.window.preferences import Preferences
from ui.window.wording import card_title
from vision.capture import Trouble

MARKUP, PERSIAN = "<b>=1+1</b>", "نگار"
NAMES = (MARKUP, PERSIAN, "Bắc & Nam", "West")
FOLDER = os.environ.get("TABLEREF_SCREENSHOTS")
LOOKS = [("en", "dark"), ("fa", "light"), ("vi", "dark")]
SIZE = (1280, 720 if FOLDER else 650)  # The less is what a title bar and a task bar leave of that screen.
if FOLDER:
    Path(FOLDER).mkdir(parents=True, exist_ok=True)
    LOOKS += [("en", "light"), ("fa", "dark"), ("vi", "light")]


@pytest.fixture(params=LOOKS, ids="-".join)
def walk(request, arrive, camera):
    language, theme = request.param
    Preferences(theme=theme, language=language).save()
    guest = arrive()
    guest.window.resize(*SIZE)
    translated = {} if language == "en" else read_catalogue(language)
    english = {source for source, words in translated.items() if source != words}

    def look(title, *names):
        words = guest.words()
        if FOLDER:
            guest.window.grab().save(str(Path(FOLDER) / f"{language}-{theme}-{title}.png"))
        for name in names:
            assert name in words, title
        assert not english & set(words.split("\n")), title
        if language == "fa":
            assert re.findall(".*[0-9].*", words.replace(MARKUP, "")) == [], title
        if {"Noto Sans", "Noto Sans Arabic"} <= set(QFontDatabase.families()):  # What fits depends on fonts.
            assert (guest.window.width(), guest.window.height()) == SIZE
            assert not list(cut_off(guest)), title
        assert all(it.textFormat() == Qt.TextFormat.PlainText for it in guest.all(QLabel))

    guest.look = look
    return guest


def cut_off(guest):
    scrolled = {part for area in guest.all(QScrollArea) for part in area.findChildren(QWidget)}
    for part in guest.all(QLabel) + guest.all(QAbstractButton):
        place = QRect(part.mapTo(guest.window, part.rect().topLeft()), part.size())
        wraps = isinstance(part, QLabel) and part.wordWrap()
        fits = (
            part.heightForWidth(part.width()) <= part.height()
            if wraps
            else part.minimumSizeHint().width() <= part.width()
        )
        if part.text() and not (fits and (part in scrolled or guest.window.rect().contains(place))):
            yield part.text()


def card(name):
    return plain(card_title(name))


def test_set_up_and_mooshtatil(walk, camera, until, monkeypatch):
    monkeypatch.setattr("ui.window.play.countdown.BEAT_MILLISECONDS", 600_000)
    walk.look("home")
    walk.click("Settings")
    walk.look("settings")
    walk.click("Close", "Play with a camera")
    camera.lay("North", "number-1", then=0.1)
    until(lambda: tr("The view is good.") in walk.words())
    walk.look("camera")
    camera.lying.clear()
    walk.click("Use a phone as the camera…", "Other ways…")
    walk.look("phone")
    walk.click("Close", "Next")
    walk.look("game-mooshtatil")
    walk.click("Cheating Moth")
    walk.look("game-moth")
    walk.click("Back", "Back")
    walk.sit_down("Mooshtatil", NAMES, "Play with a camera", start=False)
    walk.look("players", *NAMES)
    walk.click("Start")
    camera.deal_nest("king", "chef", "hero", "skier")
    walk.look("mooshtatil", *NAMES)
    walk.click("Count down")
    walk.look("countdown")
    walk.click("Close", "Rules")
    walk.look("rules-mooshtatil")
    walk.click("Close", "More")
    walk.look("more")
    walk.click("Change the seats…")
    walk.look("seats", *NAMES)
    walk.click("Close", "More", "Change the deck…")
    walk.look("deck")
    walk.click("Close", "More", "End the match now…")
    walk.look("end", *NAMES)
    walk.click("Close", "More", "Collect pictures for a dataset", "Close")
    camera.webcam.trouble = Trouble.LOST
    walk.settle()
    walk.look("trouble")
    walk.click("Go on by hand", "Timeline", "Take the table as it is now")
    walk.look("as-it-is", *NAMES)
    walk.press("1")
    walk.type_numbers(1)
    walk.click("Close", "Accuse", MARKUP)
    walk.look("accuse", *NAMES)
    walk.click(NAMES[2])
    walk.look("podium-mooshtatil", *NAMES)
    walk.click("Home")
    walk.look("home-again", MARKUP, PERSIAN)
    walk.click("Change…")
    walk.look("change", *NAMES)
    camera.name = "Spare"
    walk.click("Back", "Back", "Back", "The same table again")
    walk.look("waiting")


def test_moth_and_the_history(walk, camera):
    names = NAMES[:3]
    walk.sit_down("Cheating Moth", names, "Play with a camera")
    camera.flip("number-2")
    camera.lay(MARKUP, "number-1")
    walk.look("foul", *names)
    camera.take(MARKUP)
    camera.lay(MARKUP, "mosquito-3", then=0.2)
    camera.slap({NAMES[2]: 0.2, MARKUP: 0.4, PERSIAN: 0.405})
    walk.look("question-slap", *names)
    walk.click("Photo finish")
    walk.look("photo-finish", *names)
    walk.click("Close", PERSIAN)
    camera.lay(PERSIAN, None, likely=("cockroach-4", "cockroach-5", "mosquito-4", "mosquito-5"), then=4)
    walk.look("question-card")
    walk.click("Another…")
    walk.look("cards")
    walk.click(card("ant-5"), "Timeline")
    walk.look("timeline", MARKUP, PERSIAN)
    walk.click("Close", "Rules")
    walk.look("rules-moth")
    walk.click("Close", "More", "Go on by hand", "Accuse")
    walk.look("accuse-moth", *names)
    walk.click("Close", "Round over")
    walk.look("laying-out", *names)
    walk.click("Type the counts")
    walk.look("counts", *names)
    walk.type_numbers(0, 0, 0, 2, 1, 0, 0, 0, 1)
    walk.look("scored", *names)
    walk.click("Start the round", card("spider-2"))
    walk.look("moth-by-hand", *names)
    walk.click("Home", "History")
    walk.look("history", *names)


def test_cockroach_poker_and_the_largest_tables(walk):
    walk.sit_down("Cockroach Poker", (*NAMES, "East", "South"))
    for player, animal in "11 12 12 23 24 24 24 35 51 52 53 54 55 56 57 58".split():  # noqa: SIM905
        walk.press("L", player, animal)
    walk.look("poker", *NAMES)
    walk.click("Rules")
    walk.look("rules-poker")
    walk.click("Close", "Timeline", "Take the table as it is now")
    walk.look("as-it-is-poker", *NAMES)
    walk.click("Close", "Close")
    walk.press("L", "2", "4")
    walk.look("podium-poker", *NAMES)
    walk.click("Home", "Keep score by hand", "Mooshtatil", "Next", number(10))
    walk.look("players-ten")
    walk.click("Start")
    walk.look("mooshtatil-ten")
    walk.press("A", "1")
    walk.look("accuse-ten")


def test_slapjack(walk):
    walk.sit_down("Slapjack", (*NAMES, "A", "B", "C", "D"), start=False)
    walk.click("Back")
    walk.look("game-slapjack")
    walk.click("Next", "Start", "Timeline", "Take the table as it is now")
    walk.look("as-it-is-slapjack", *NAMES)
    for count in (1, 1, 2, 9, 9, 10, 10, 10):
        walk.press(*str(count), "Tab")
    walk.click("Done")
    walk.click(MARKUP, "Close", "Card")
    walk.look("slapjack-no-jack", *NAMES)
    walk.click("Jack", "Slap", "West", "Timeline", "Adjust a score", "A")
    walk.type_numbers(0)
    walk.click("Close", "Jack")
    walk.look("slapjack", *NAMES)
    walk.click("Rules")
    walk.look("rules-slapjack")


def test_slapjack_by_camera(walk, camera):
    camera.deck, names = "slapjack", NAMES[:3]
    walk.sit_down("Slapjack", names, "Play with a camera")
    camera.wait(0.5)
    camera.lay(MARKUP, "QH")
    walk.look("slapjack-camera", *names)
    camera.lay(PERSIAN, "JS", then=0.2)
    camera.slap({NAMES[2]: 0.2, MARKUP: 0.205, PERSIAN: 0.4})
    walk.look("slapjack-tie", *names)
    walk.press("3", "T")
    walk.look("slapjack-timeline", NAMES[2])
    walk.click("Close", "More", "End the match now…", "End the match")
    camera.wait(1.5)
    walk.look("podium-slapjack", *names)


def test_doubts_reasons_and_undo(walk, camera):
    names = NAMES[:3]
    walk.sit_down("Cheating Moth", names, "Play with a camera")
    camera.flip("number-2")
    camera.lay(MARKUP, "number-1")
    walk.click("Why?")
    walk.look("why", MARKUP)
    walk.click("Close", "Undo")
    walk.look("undone", MARKUP)
    camera.lay(MARKUP, None, then=3, likely=("number-3", "ant-3"))
    walk.look("unread", MARKUP, tr("Unread card"))
