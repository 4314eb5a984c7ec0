"""What was set up comes back, and can be changed."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

THREE = ("North", "East", "South")


@pytest.fixture
def tonight(arrive, camera):
    """After a restart, and a night of Cheating Moth by the boxed rules."""
    guest = arrive()
    guest.click("Play with a camera", "Next", "Cheating Moth", "Boxed game", "Next", "3")
    for box, name in zip(guest.all(QLineEdit), THREE, strict=True):
        guest.type(box, name)
    guest.click("North")
    guest.press("Right", "Right")
    guest.click("Start")
    camera.flip("number-3")
    table = guest.shown.table
    guest.leave()
    guest = arrive()
    guest.last_night = table
    return guest


def test_the_second_night_takes_one_click(tonight, camera):
    tonight.click("The same table again")
    assert (tonight.clicks, tonight.window.link.loop.source) == (1, camera.webcam)
    assert tonight.shown.table.header == tonight.last_night.header
    assert tonight.shown.table.seats["North"] == pytest.approx(tonight.last_night.seats["North"], abs=0.001)


def test_one_player_and_the_deck_are_changed_in_five_clicks(tonight, camera, shop_deck):
    tonight.click("Change…")
    tonight.click_on(box := tonight.all(QLineEdit)[1])
    QTest.keyClicks(box, "Guest")
    tonight.choose_in(tonight.all(QComboBox)[0], "shop")
    tonight.click("Start")
    table = tonight.shown.table
    assert (tonight.clicks, tonight.window.link.loop.source) == (5, camera.webcam)
    assert (table.header.players, table.deck) == (("North", "Guest", "South"), "shop")
    assert table.header.preset == "published"


def test_set_up_is_filled_in_and_each_game_keeps_its_rules(tonight):
    tonight.click("Keep score by hand", "Cockroach Poker", "Next", "Start", "Home")
    tonight.click("Keep score by hand", "Cheating Moth", "Next", "4", "Start")
    header = tonight.shown.table.header
    assert (header.players, header.preset, header.options["rounds"]) == ((*THREE, "Player 4"), "published", 4)


def test_a_name_is_completed_from_the_history(tonight):
    tonight.click("Change…")
    tonight.type(tonight.all(QLineEdit)[2], "Guest")
    tonight.click_on(box := tonight.all(QLineEdit)[0])
    QTest.keyClicks(box, "so")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(box.completer().popup(), key)
    tonight.click("Start")
    assert tonight.shown.table.header.players == ("South", "East", "Guest")


def test_set_up_waits_for_last_nights_camera_and_takes_no_other_in_silence(tonight, camera):
    camera.name = "Integrated Camera"
    tonight.click("Change…", "Start")
    assert ("Waiting for the camera" in tonight.words(), tonight.window.link) == (True, None)
    tonight.click("Use Integrated Camera")
    assert tonight.window.link.loop.source is camera.webcam


def test_the_players_come_back_though_their_deck_is_gone(arrive, shop_deck, home):
    guest = arrive()
    guest.sit_down("Cheating Moth", THREE, start=False)
    guest.choose_in(guest.all(QComboBox)[0], "shop")
    guest.click("Start", "Boxed game", "Home")
    shutil.rmtree(home / "decks")
    guest.click("Keep score by hand", "Next", "Start")
    assert (guest.shown.table.header.players, guest.shown.table.deck) == (THREE, "moth")
