"""The window with phones: real Chromium at a phone's size, on loopback.

With `TABLEREF_SCREENSHOTS` set to a folder, it leaves a picture of each page there, in each language.
"""

import json
import os
import re
import time
from contextlib import nullcontext
from pathlib import Path

import cv2
import numpy as np
import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QSpinBox

from referee.games import GAMES
from tableref.benchmarks.browser import new_phone
from tableref.live.masking import CLOTH
from tableref.phones import guests
from tableref.phones.camera import CameraSite
from tableref.phones.remote import RemoteSite, Tap
from ui.datasets import DatasetsDialog
from ui.teaching import TeachingDialog
from ui.teaching.sources import Sources
from ui.translations.catalogue import read_catalogue
from ui.window import phone_code
from ui.window.language import plain, speaking, tr
from ui.window.phone import Phones
from ui.window.phone_code import QrCode
from ui.window.play.remotes import tickets
from ui.window.play.remotes.hub import Remotes
from ui.window.preferences import Preferences

NAMES = ("North", "East", "South", "West")
FOLDER = os.environ.get("TABLEREF_SCREENSHOTS")
CAN_TAP = """(title) => [...document.querySelectorAll("button")].some((it) =>
    it.innerText.replace(/[\\u2066-\\u2069\\u200f]/g, "").trim() === title
    && !it.disabled && !it.closest(".settling, [inert]"))"""


class Phone:
    """The browser waits on the window, so it is never waited for with the window's events held up."""

    def __init__(self, page, until, guest):
        self.page, self._until, self._guest, self.faults, self._asked = page, until, guest, [], ""
        page.on("pageerror", self.faults.append)
        page.on("request", lambda it: "/screen?" in it.url and setattr(self, "_asked", it.url))

    def is_up_to_date(self):
        """Else a slow machine would make its taps stale."""
        self._guest.settle()
        if not self._asked:
            return True
        (remotes := Remotes.of(self._guest.window))._look()
        return any(f"seen={it.version}" in self._asked for it in remotes.site._screens.values())

    def until(self, condition):
        try:
            self._until(lambda: condition() or time.sleep(0.03))
        except AssertionError:
            pytest.fail(f"It never happened. The phone shows:\n{self.words()}")

    def words(self):
        return plain(self.page.inner_text("body"))

    def sees(self, *texts):
        self.until(lambda: all(text in words for words in [self.words()] for text in texts))

    def button(self, title, index=0):
        self.until(lambda: self.is_up_to_date() & self.page.evaluate(CAN_TAP, title))
        pattern = re.compile("^\\W*?" + "[\u2066-\u2069]*".join(map(re.escape, title)) + "\\W*$")
        return self.page.locator("button:visible").filter(has_text=pattern).nth(index)

    def tap(self, *titles, index=0):
        for title in titles:
            self.press(self.button(title, index))

    def press(self, button):
        with self.page.expect_response("**/tap?*") if self._asked else nullcontext():
            button.tap()

    def ticket(self, title):
        """What a tap on that button sends."""
        return self.button(title).get_attribute("data-tap")

    def send(self, ticket):
        body = json.dumps({"button": ticket, "numbers": []})
        self.page.evaluate("(body) => fetch('tap', { method: 'POST', body }).then(() => null)", body)

    def count(self, *counts):
        self.button("Done")
        for index, count in enumerate(counts):
            for _ in range(count):
                self.page.locator(".counter button:last-child").nth(index).tap()


@pytest.fixture(scope="module")
def browser(chromium):
    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser, table, until, monkeypatch):
    """Opens an address on one more phone."""
    for site in (CameraSite, RemoteSite):
        monkeypatch.setattr(site, "usual_port", 0)
    made = []

    def open_page(url, locale="en-GB"):
        assert re.match(r"https?://127\.0\.0\.1:", url)
        made.append(Phone(new_phone(browser, locale), until, table.guest))
        made[-1].page.goto(url)
        return made[-1]

    yield open_page
    for phone in made:
        phone.page.context.close()
    assert not [fault for phone in made for fault in phone.faults]


def scan(guest):
    """Reads the code from the window's pixels."""
    guest.settle()
    (code,) = (it for it in guest.window.findChildren(QrCode) if it.isVisible())
    image = code.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    grey = np.array(image.constBits()).reshape(image.height(), -1)[:, : image.width()]
    return cv2.QRCodeDetectorAruco().detectAndDecode(cv2.resize(grey, None, fx=2, fy=2))[0]


def join(guest, phones, *seats):
    guest.click("Phones")
    url = scan(guest)
    guest.click("Close")
    joined = [phones(url) for _ in seats]
    for phone, seat in zip(joined, seats, strict=True):
        phone.tap(seat)
        phone.sees("Undo")
    return joined


def events(guest):
    guest.settle()
    return [line["event"] for line in guest.record]


def listening():
    return [it.laddr for it in psutil.Process().net_connections() if it.status == "LISTEN"]


def test_mooshtatil_to_the_podium_from_four_remotes(guest, phones, until):
    guest.click("Keep score by hand", "Mooshtatil")
    guest.type(guest.all(QSpinBox)[1], 2)
    guest.click("Next", "Start")
    one, two, three, four = join(guest, phones, *(f"Player {it}" for it in "1234"))

    one.tap("Moosh dari!", "Player 3")
    two.sees("Player 1 says “Moosh dari!” Player 3, show four alike, or deny it.")
    assert "Player 1 says" in guest.words()
    assert "Deny it" not in one.words() + two.words()
    three.tap("Four alike are shown")
    four.sees("Player 1 is right about their partner", "Cheese on the block: 1")
    two.tap("Moosh dari!", "Player 1")
    one.tap("Deny it")
    until(lambda: guest.scores == [6, 3, 6, 3])
    two.tap("Moosh dari!", "Player 4", "Take it back")
    three.tap("Pass the turn")
    until(lambda: one.page.locator(".turn").all_inner_texts() == ["Player 3", "Player 4"])
    four.tap("Moosh dari!", "Player 2")
    two.tap("Four alike are shown")

    for phone in (one, two, three, four):
        phone.sees("Won by Player 1 and Player 3")
        assert phone.page.locator(".won .name").all_inner_texts() == ["Player 1", "Player 3"]
    assert events(guest) == ["accuse", "accuse", "pass", "accuse"]
    assert "Won by Player 1 and Player 3" in guest.words()
    guest.click("Rematch")
    one.sees("Cheese on the block: 2", "Moosh dari!")


def test_moth_to_the_podium_from_four_remotes(guest, phones):
    guest.click("Keep score by hand", "Cheating Moth")
    guest.type(guest.all(QSpinBox)[0], 1)
    guest.click("Next", "4", "Start")
    one, two, three, four = everyone = join(guest, phones, *(f"Player {it}" for it in "1234"))

    four.tap("Start the round", "Number 2")
    one.tap("Discard", "Spider 3")
    two.sees("Spider! Player 1 may give a card away.")
    assert not {"Gift", "Accuse"} & set(two.words().split("\n"))
    one.tap("Gift", "Player 3")
    two.sees("Player 1 gives a card to Player 3.")
    two.tap("Discard", "Number 1")
    three.sees("Player 2, take Number 1 back: it must be higher than 3.", "Foul: Wrong value")
    three.tap("Let it stand")
    four.sees("The foul stands.")
    four.tap("Undo")
    one.sees("Foul: Wrong value")
    one.tap("Accuse", "Player 2")
    three.sees("The guard is Player 2.")
    assert not {"6", "7", "8", "9"} & set(
        "".join(phone.words() for phone in everyone)
    )  # What the hands hold.
    three.tap("I am out")
    for phone, counts in ((one, (2, 1, 0)), (two, (0, 0, 1)), (four, (1, 0, 0))):
        phone.tap("Count your cards")
        phone.count(*counts)
    for phone in (one, two, four):  # Nobody's count makes another's stale.
        phone.tap("Done")

    three.sees("Won by Player 3")
    assert events(guest) == ["flip", "discard", "give", "discard", "accuse", "out", "hand", "hand", "hand"]
    assert guest.scores == [-7, -10, 0, -1]
    assert three.page.locator(".name").all_inner_texts() == [f"Player {it}" for it in "3412"]
    assert "Won by Player 3" in guest.words()


def test_by_hand_a_moth_round_needs_no_first_card(guest, phones):
    guest.sit_down("Cheating Moth", NAMES[:3])
    (north,) = join(guest, phones, "North")
    north.sees("The guard is North.")
    north.tap("Accuse", "East")
    north.sees("The guard is East.")
    assert events(guest) == ["flip", "accuse"]


def test_taps_at_once_make_one_event_and_a_stale_tap_makes_none(guest, phones, until):
    guest.sit_down("Mooshtatil")
    north, east = join(guest, phones, "North", "East")
    passing, also, burning = (
        north.ticket("Pass the turn"),
        *map(east.ticket, ("Pass the turn", "Burn the nest")),
    )
    # The window is not running its events, so all three are in before it has seen the first.
    north.send(passing)
    east.send(also)
    east.send(burning)
    east.sees("Too late", "Panirak!")
    assert events(guest) == ["pass"]

    north.tap("Moosh dari!")
    east.tap("Moosh dari!", "West")
    north.sees("Too late", "East says")
    north.tap("Deny it")  # For West, who has no phone.
    until(lambda: len(guest.record) == 2)
    undoing = north.ticket("Undo")
    guest.click("Burn the nest")
    north.send(undoing)
    north.send(passing)
    north.sees("The nest is burnt")
    assert events(guest) == ["pass", "accuse", "burn"]


def test_a_tap_that_the_match_has_overtaken_on_its_own_thread_makes_no_event(guest, phones):
    guest.sit_down("Mooshtatil")
    (north,) = join(guest, phones, "North")
    passing, remotes = north.ticket("Pass the turn"), Remotes.of(guest.window)
    guest.window.link.send(lambda match: match.press({"event": "pass"}))
    remotes._tap(remotes.site.guests.everyone[0], Tap(passing))
    north.sees("Panirak!")
    assert events(guest) == ["pass"]


def test_four_cards_shown_to_the_camera_settle_an_accusation_made_amid_swaps(guest, camera, phones):
    guest.sit_down("Mooshtatil", way="Play with a camera")
    camera.deal_nest("king", "chef", "hero", "skier")
    (east,) = join(guest, phones, "East")
    east.tap("Moosh dari!")
    east.sees("Whom does East accuse?")
    camera.take("North", 0, then=0.4)
    camera.lay("North", "pirate", 0.29, then=3)
    east.tap("South")
    east.sees("East says")
    assert not {"King", "Pirate"} & set(east.words().split())
    x, y = guest.shown.table.seats["South"]
    for index in range(4):
        camera.lay(
            "South", "wizard", min(max(x, 0.3), 0.7) + 0.12 * (index - 1.5), min(max(y, 0.15), 0.85), then=0.3
        )
    camera.wait(5)
    east.sees("East is right, and takes a cheese from South.")
    assert guest.record[-1] == {
        "event": "accuse",
        "player": "East",
        "target": "South",
        "shown": ["wizard"] * 4,
    }


def test_a_question_is_answered_and_the_photo_finish_is_masked(guest, camera, phones):
    guest.sit_down("Cheating Moth", NAMES[:3], "Play with a camera")
    camera.cloth = (255, 0, 255)
    camera.flip("number-3")
    (phone,) = join(guest, phones, "The whole table")
    camera.lay("North", "mosquito-4", then=0.2)
    camera.slap({"North": 0.2, "East": 0.4, "South": 0.405})
    phone.sees("Who slapped last?")
    phone.tap("East")
    phone.sees("East was slowest")
    phone.tap("Photo finish")
    phone.sees("First", "+200 ms")
    address = phone.page.url + phone.page.locator("#finish img").first.get_attribute("src")
    still = cv2.imdecode(np.frombuffer(phone.page.request.get(address).body(), np.uint8), cv2.IMREAD_COLOR)
    assert np.abs(still[0, 0] - np.array(CLOTH)).max() < 16
    phone.tap("Back")
    phone.sees("East was slowest")
    assert phone.page.request.get(address).status == 404


def test_slapjack_is_scored_card_by_card_from_a_phone(guest, phones, until, monkeypatch):
    guest.sit_down("Slapjack", NAMES[:2])
    keeper, east = join(guest, phones, "The whole table", "East")
    monkeypatch.setattr(tickets, "AT_ONCE_SECONDS", 600)
    keeper.tap("Card")
    east.sees("North plays a card.")
    assert east.page.get_by_role("button", name="Jack").is_disabled()  # It would be the same card twice.
    keeper.tap("Card")
    keeper.sees("Cards in the pile: 2")
    keeper.tap("Jack")
    east.sees("Cards in the pile: 3")
    east.tap("Slap", "North")
    keeper.sees("Cards in the pile: 0", "27", "25")
    assert events(guest) == ["discard", "discard", "discard", "slap"]


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"mooshtatil", "moth", "slapjack"}))
def test_a_game_with_no_buttons_of_its_own_gets_the_windows(game, guest, phones):
    guest.sit_down(GAMES[game].title, NAMES[:3])
    (phone,) = join(guest, phones, "East")
    board = guest.screen.board()
    phone.sees(plain(board.opening()), *NAMES[:3])
    phone.tap(board.moves()[0].title)
    while not events(guest):
        phone.button("Cancel")
        phone.press(phone.page.locator("#controls button").first)
    phone.tap("Undo")
    phone.until(lambda: not guest.record)


def test_the_window_says_what_to_check_lists_the_phones_and_removes_one(guest, phones, until, monkeypatch):
    before = listening()
    guest.sit_down("Mooshtatil")
    assert listening() == before
    monkeypatch.setattr(phone_code, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(guests, "PRESENT_SECONDS", 1)
    guest.click("Phones")
    until(lambda: all(words in guest.words() for words in ("same Wi-Fi as", "firewall", "guest network")))
    old = scan(guest)
    north, stranger = phones(old), phones(old)
    north.tap("North")
    until(lambda: {"North", "No name yet"} <= set(guest.words().split("\n")))
    assert "firewall" not in guest.words()

    stranger.page.goto("about:blank")  # It could come back, so it must stay in the list.
    until(lambda: "Away" in guest.words())
    stranger.page.goto(old)
    until(lambda: "Away" not in guest.words())

    guest.click("Disconnect", index=1)
    stranger.sees("This phone is no longer connected")
    until(lambda: "No name yet" not in guest.words())
    assert scan(guest) not in (old, "")
    for address in (old, old.rsplit("/", 2)[0]):
        assert stranger.page.goto(address).status == 403
    north.page.reload()
    north.tap("Pass the turn")
    until(lambda: guest.record)

    guest.click("Close", "Home")
    north.sees("Waiting for a match to begin.")
    guest.leave()
    assert listening() == before
    north.sees("The computer does not answer")


def test_with_no_network_the_window_says_so(guest, monkeypatch):
    monkeypatch.delenv("TABLEREF_BIND")
    monkeypatch.setattr(psutil, "net_if_addrs", dict)
    guest.sit_down("Mooshtatil")
    guest.click("Phones")
    assert "Is it on a Wi-Fi?" in guest.words()


def test_a_phone_is_the_camera_from_set_up_to_the_next_match(guest, camera, phones, until):
    guest.click("Play with a camera", "Use a phone as the camera…")
    assert "warns once" in guest.words()
    phone = phones(scan(guest))
    phone.tap("Start the camera")
    until(lambda: guest.front is guest.screen and guest.screen.viewfinder.picture() is not None)
    assert guest.all(QComboBox)[0].currentText() == "Phone"
    guest.click("Next", "Next", "Start")
    until(lambda: guest.shown.view)
    guest.click("Phones")
    assert "Camera" in guest.words().split("\n")
    guest.click("Close", "Home")
    phone.sees("No pictures are sent")

    guest.click("The same table again")
    until(lambda: guest.window.link and guest.shown.view)
    phone.tap("Stop")
    until(lambda: "The phone sends no picture" in guest.words())
    guest.click("Home")
    until(lambda: not Phones.of(guest.window).is_filming)
    guest.click("The same table again")
    assert "none is filming now" in guest.words()


def test_a_deck_is_taught_from_a_phone(guest, camera, phones, until, qtbot):
    dialog = TeachingDialog(guest.window, "moth")
    dialog.open()
    sources = dialog.findChild(Sources)
    qtbot.mouseClick(sources.phone_button, Qt.MouseButton.LeftButton)
    phone = phones(scan(guest))
    phone.tap("Start the camera")
    until(lambda: sources.cut_button.isEnabled() and sources.camera() is not None)
    assert not [it for it in dialog.findChildren(QrCode) if it.isVisible()]
    if FOLDER:
        dialog.grab().save(str(Path(FOLDER) / "phone-teaching.png"))
    dialog.reject()
    phone.sees("No pictures are sent")


def test_frames_are_collected_from_a_phone(guest, phones, until, qtbot):
    dialog = DatasetsDialog(guest.window, None)
    dialog.open()
    page = dialog.collect_page
    qtbot.mouseClick(page.phone_button, Qt.MouseButton.LeftButton)
    phone = phones(scan(guest))
    phone.tap("Start the camera")
    until(lambda: page.run.picture is not None)
    assert page.run.picture.shape == (720, 1280, 3)
    if FOLDER:
        dialog.grab().save(str(Path(FOLDER) / "phone-collecting.png"))
    dialog.jobs.stop()
    phone.sees("No pictures are sent")
    dialog.reject()


@pytest.mark.parametrize(("language", "locale"), [("en", "en-GB"), ("fa", "fa-IR"), ("vi", "vi-VN")])
def test_every_page_in_the_phones_language_with_awkward_names(
    language, locale, arrive, camera, phones, until
):
    names = ("<b>=1+1</b>", "نگار", "Bắc & Nam", "W" * 24)
    english = (
        {source for source, words in read_catalogue(language).items() if source != words}
        if language != "en"
        else set()
    )
    Preferences(language=language if FOLDER else "en").save()
    guest = arrive()
    guest.window.resize(1280, 720)

    def said(text):
        with speaking(language):
            return plain(tr(text))

    def look(title, phone, *texts):
        phone.sees(*texts)
        phone.until(lambda: phone.page.evaluate("[...document.images].every((it) => it.naturalWidth)"))
        assert phone.page.evaluate(
            "[document.documentElement.lang, innerWidth, document.body.scrollWidth]"
        ) == [language, 375, 375], title
        assert not english & set(phone.words().split("\n")), title
        heights = phone.page.eval_on_selector_all(
            "button:visible", "(all) => all.map((it) => it.offsetHeight)"
        )
        assert all(height >= 48 for height in heights), title
        if FOLDER:
            (Path(FOLDER) / f"phone-{language}-{title}.png").write_bytes(phone.page.screenshot())

    def look_at_the_window(title):
        if FOLDER:
            guest.window.grab().save(str(Path(FOLDER) / f"phone-{language}-window-{title}.png"))

    guest.sit_down("Cheating Moth", names, "Play with a camera")
    camera.flip("number-3")
    guest.click("Phones")
    phone = phones(scan(guest), locale)
    look("seats", phone, *names)
    phone.tap(names[0])
    until(lambda: names[0] in guest.words())
    look_at_the_window("remotes")
    guest.click("Close")
    camera.lay(names[0], "number-1")
    look("foul", phone, said("Let it stand"), *names)
    camera.take(names[0])
    phone.tap(said("Accuse"))
    look("accuse", phone, said("Wrongly"))
    phone.tap(said("Cancel"))
    camera.lay(names[0], "mosquito-4", then=0.2)
    camera.slap(dict(zip(names, (0.2, 0.25, 0.4, 0.405), strict=True)))
    look("question", phone, said("Who slapped last?"))
    phone.tap(said("Photo finish"))
    look("finish", phone, said("First"))
    phone.tap(said("Back"), said("Skip"))
    guest.click("Round over")
    phone.tap(said("Count your cards"))
    look("count", phone, said("Moths"))

    guest.click("Home")
    look("waiting", phone, said("Waiting for a match to begin."))
    guest.click("Keep score by hand", "Slapjack", "Next", "Start")
    look("slapjack", phone, said("Jack"))
    guest.click("Home", "Keep score by hand", "Cheating Moth", "Next", "Start")
    phone.tap(said("Start the round"))
    look("cards", phone, said("Which card starts the pile?"))

    guest.click("Home", "Keep score by hand", "Mooshtatil", "Next", "Start")  # The names are remembered.
    look("mooshtatil", phone, said("Moosh dari!"))
    phone.tap(said("Moosh dari!"), names[1])
    look("challenge", phone, said("Deny it"))
    look_at_the_window("challenge")
    guest.window.link.send(
        lambda match: match.press({"event": "adjust", "player": names[1], "by": 1}, {"event": "end"})
    )
    phone.until(lambda: phone.page.locator(".won").count())
    look("podium", phone, *names)

    guest.click("Home", "Play with a camera", "Use a phone as the camera…")
    look_at_the_window("camera")
    phone = phones(scan(guest), locale)
    phone.page.wait_for_selector("#start:not(:empty)")
    look("camera", phone)
    phone.page.locator("button").first.tap()
    phone.until(lambda: phone.page.locator("#advice p").count())
    look("filming", phone)
