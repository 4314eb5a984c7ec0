"""What lasts from one evening to the next, and what is said when it cannot."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from referee.errors import BadInput
from tableref.live import album
from tableref.live.store import Store, database_file
from ui.window.preferences import Preferences, load_preferences

THREE = ("North", "East", "South")


def test_a_match_that_was_cut_off_is_one_click_away(arrive):
    guest = arrive()
    guest.sit_down("Mooshtatil")
    guest.press("A", "1", "3", "N")
    record = guest.record
    guest.leave()
    guest = arrive()
    guest.click("Go on with the match")
    assert (guest.record, guest.scores) == (record, [5, 4, 5, 4])


def test_last_nights_table_is_one_click(arrive, camera):
    guest = arrive()
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    seats = guest.shown.table.seats
    guest.leave()
    guest = arrive()
    guest.click("The same table again")
    assert guest.shown.table.seats == seats
    assert guest.window.link.loop.source is camera.webcam


@pytest.fixture
def waiting(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-3")
    guest.click("Home")
    camera.is_plugged_in = False
    guest.click("Go on with the match")
    assert ("Waiting for the camera" in guest.words(), guest.window.link) == (True, None)
    return guest


def test_a_missing_camera_is_waited_for(waiting, camera, until):
    camera.is_plugged_in = True
    until(lambda: waiting.window.link)
    assert (waiting.window.link.loop.source, waiting.shown.state.top) == (camera.webcam, "number-3")


def test_another_camera_is_offered_for_a_missing_one(waiting, camera, until):
    camera.name, camera.is_plugged_in = "Spare", True
    until(lambda: "Use Spare" in waiting.words())
    waiting.click("Use Spare")
    assert waiting.window.link.loop.source.name == "Spare"


def test_the_table_may_choose_to_go_on_without_its_camera(waiting):
    waiting.click("Keep score by hand")
    assert (waiting.window.link.by_hand, waiting.shown.state.top) == (True, "number-3")


def test_the_history_has_wins_fouls_and_reaction_times(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-3")
    camera.lay("East", "number-4")
    camera.take("East")
    camera.lay("North", "mosquito-4", then=0.2)
    camera.slap({"East": 0.2, "North": 0.28, "South": 0.45})
    guest.click("Home", "History")
    assert "Not finished" in guest.words()
    assert "East\n0\n0\n1\n367\n" in guest.screen.records.accessibleDescription()

    assert album.bytes_used()
    guest.click("Delete the pictures", "Yes")
    assert not album.bytes_used()
    guest.click("Delete", "No")
    assert "Not finished" in guest.words()
    guest.click("Delete", "Yes")
    assert "No match has been played yet." in guest.words()


def test_a_match_is_exported_and_a_name_is_no_formula(guest, choose, tableref, tmp_path):
    guest.sit_down("Cockroach Poker", ("<b>=1+1</b>", "نگار", "=1+1"))
    for _ in range(4):
        guest.press("L", "3", "1")
    guest.click("Home", "History")
    choose(tmp_path / "match.csv")
    guest.click("Save as CSV…")
    cells = [
        cell
        for row in csv.reader((tmp_path / "match.csv").read_text("utf-8-sig").splitlines())
        for cell in row
    ]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith("=")]

    choose(tmp_path / "match.jsonl")
    guest.click("Save the record…", "Open")
    assert json.loads(tableref("judge", tmp_path / "match.jsonl", "--json")[1])["winners"] == [
        "<b>=1+1</b>",
        "نگار",
    ]
    assert "Won by <b>=1+1</b> and نگار" in guest.words()


def test_a_second_window_says_so_and_still_plays(arrive):
    arrive()
    second = arrive()
    assert "already open" in second.words()
    second.sit_down("Mooshtatil")
    second.press("N")
    assert "will not be saved" in second.words()
    assert second.record == [{"event": "pass"}]


def test_a_damaged_store_is_reported_and_left_as_it_is(arrive):
    database_file().parent.mkdir(parents=True)
    database_file().write_bytes(b"not a database" * 100)
    guest = arrive()
    assert "The saved matches cannot be read" in guest.words()
    guest.sit_down("Mooshtatil")
    guest.press("N")
    assert database_file().read_bytes() == b"not a database" * 100


def test_a_data_folder_that_cannot_be_written_is_reported(arrive, home):
    home.write_text("a file, where the folder should be")
    guest = arrive()
    assert "cannot be written to" in guest.words()
    guest.click("Tiếng Việt", "History", "Home")
    guest.sit_down("Mooshtatil")
    guest.press("N")
    assert guest.record == [{"event": "pass"}]


def test_a_full_disk_is_shown_until_it_takes_the_events(guest, monkeypatch):
    def refuse(*_):
        raise BadInput("database or disk is full")

    guest.sit_down("Mooshtatil")
    with monkeypatch.context() as full:
        full.setattr(Store, "append", refuse)
        guest.press("N")
        assert "The latest events are not saved" in guest.words()
    guest.press("B")
    assert "not saved" not in guest.words()


def test_a_damaged_model_is_reported_and_the_match_goes_on_by_hand(arrive, table, tmp_path, until):
    (tmp_path / "own.onnx").write_bytes(b"no model")
    Preferences(model=str(tmp_path / "own.onnx")).save()
    table.is_plugged_in = True
    guest = arrive()
    guest.sit_down("Mooshtatil", way="Play with a camera")
    until(lambda: "own.onnx" in guest.words())
    assert "By hand" in guest.words()


def test_language_look_and_sound_are_remembered(arrive):
    guest = arrive()
    guest.click("Settings", "Sounds", "Light", "فارسی")
    guest.leave()
    guest = arrive()
    assert guest.window.isRightToLeft()
    assert guest.window.grab().toImage().pixelColor(2, 2).lightness() > 200
    assert not guest.window.preferences.sounds


def test_the_first_releases_settings_open(home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("format-1.json"), home / "settings.json")
    assert load_preferences() == Preferences("light", "vi", False, True, False, "own.onnx", "Webcam")


def test_settings_from_a_newer_release_are_not_overwritten(home):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"format": 2, "theme": 7}')
    load_preferences().save()
    assert (home / "settings.json").read_text() == newer
