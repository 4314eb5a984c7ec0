"""Keys: under another layout, for each player, and in the counts."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from ui.window.keys import latin_key

THREE = ("North", "East", "South")
NONE, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


def key_event(letter, scan_code=0, virtual_key=0, modifiers=NONE):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, scan_code, virtual_key, 0, letter)


def strike(guest, letters, modifiers=NONE):
    for letter in letters:
        QApplication.sendEvent(guest.window.windowHandle(), key_event(letter, modifiers=modifiers))
        guest.settle()


@pytest.mark.parametrize("language", ["English", "فارسی"])
def test_keys_work_under_a_persian_layout(guest, language):
    guest.click(language)
    guest.sit_down("Mooshtatil")
    strike(guest, "ش۱صد")  # A, 1, W, N.
    assert guest.record == [
        {"event": "accuse", "player": "North", "target": "East", "right": False},
        {"event": "pass"},
    ]
    strike(guest, "ف")
    strike(guest, "ظ", CTRL)
    assert (len(guest.record), guest.front is guest.screen) == (1, False)


@pytest.mark.parametrize("language", ["English", "فارسی"])
def test_persian_digits_are_typed_into_the_counts(guest, language):
    guest.click(language)
    guest.sit_down("Cheating Moth", THREE)
    strike(guest, "ز۱")  # C, 1.
    as_on_x11 = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_2, NONE, "۲")
    QApplication.sendEvent(guest.window.windowHandle(), as_on_x11)
    guest.click("Done")
    assert guest.scores == [-12, 0, 0]


def test_a_persian_name_is_still_typed(guest):
    guest.sit_down("Cockroach Poker", ("", "East"), start=False)
    guest.click_on(box := guest.all(QLineEdit)[0])
    strike(guest, "نگار")
    assert box.text() == "نگار"


@pytest.mark.parametrize(
    ("system", "codes", "key"),
    [
        *(("linux", (38, 0), "A"), ("win32", (30, 65), "A"), ("darwin", (1, 0), "A")),
        *(("linux", (57, 0), "N"), ("win32", (49, 78), "N"), ("darwin", (1, 45), "N")),
        *(("darwin", (1, 35), "P"), ("darwin", (1, 40), "K"), ("darwin", (1, 29), "0")),
    ],
)
def test_a_key_is_known_by_its_place_on_each_system(system, codes, key):
    assert latin_key(key_event("Ф", *codes), system) == key
    assert latin_key(key_event("Q", *codes), system) == ""  # A Latin layout is taken at its word.


def test_a_player_keeps_one_key_all_match(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-3")
    camera.lay("North", "mosquito-4", then=0.2)
    camera.slap({"North": 0.2, "East": 0.4, "South": 0.405})
    guest.press("3", "A", "2", "A", "3", "I", "3")
    camera.wait(1)
    slap, first, second, cheat = guest.record[-4:]
    assert (slap["slowest"], second["target"], cheat["player"]) == ("South",) * 3
    assert first["target"] == "East"


def test_by_hand_a_round_is_one_key_and_its_counts_and_enter_goes_to_the_next(guest):
    guest.sit_down("Cheating Moth", THREE)
    guest.press("C", *["Return"] * 3, "2", "Return")
    assert guest.record == []
    guest.press("1", "Enter", "Return", "Return", "Return", "1", "Return")
    assert guest.scores == [0, -7, -10]
    assert not any(judged.ruling.foul for judged in guest.shown.timeline)


def test_qts_own_buttons_speak_vietnamese(guest):
    def titles():
        box = QMessageBox(guest.window)
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
        return {button.text().replace("&", "") for button in box.buttons()}

    guest.click("Tiếng Việt")
    assert titles() == {"Có", "Hủy"}
    guest.click("English")
    assert titles() == {"Yes", "Cancel"}
