"""The table changes, and the match goes on."""

import json

import cv2
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QComboBox

from tableref.simulator import simulate, table_file
from vision.decks import open_deck

THREE = ("North", "East", "South")


def fouls(guest):
    return [(it.event, it.ruling.foul.foul) for it in guest.shown.timeline if it.ruling.foul]


@pytest.fixture
def moth(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-1")
    camera.lay("North", "number-2")
    return guest


def test_a_match_is_ended_early_and_the_leaders_win(guest):
    guest.sit_down("Mooshtatil")
    guest.click("Accuse", "East", "West", "More", "End the match now…")
    assert "Won by East and West" in guest.words()
    guest.click("End the match")
    assert (guest.record[-1], guest.shown.state.winners) == ({"event": "end"}, ("East", "West"))
    guest.click("Home", "History")
    assert "Won by East and West" in guest.words()


def test_a_seat_is_moved_and_the_order_of_play_stays(moth, camera):
    moth.click("More", "Change the seats…")
    seats = moth.front.seating.map
    moth.drag(moth.button("East"), seats.mapTo(moth.window, QPoint(seats.width() // 2, seats.height() - 2)))
    moth.click("These are the seats")
    camera.wait(2)
    camera.lay("East", "number-3")
    assert moth.shown.table.seats["East"] == pytest.approx((0.5, 1), abs=0.01)
    assert (moth.shown.state.top, moth.shown.state.turn, fouls(moth)) == ("number-3", ("South",), [])
    moth.click("Home", "Go on with the match")
    assert moth.shown.table.seats["East"] == pytest.approx((0.5, 1), abs=0.01)


def test_seats_are_taken_by_reaching_in_during_a_match(moth, camera):
    moth.click("More", "Change the seats…", "Seat by reaching in")
    for entry in (entries := [(0.2, 1.0), (0.9, 0.0), (0.0, 0.3)]):
        camera.reach(entry)
    moth.click("These are the seats")
    assert moth.shown.table.seats == dict(zip(THREE, entries, strict=True))


def test_the_deck_is_changed_and_the_match_still_opens(guest, camera, tableref, tmp_path):
    for name, face in (("imp", "king"), ("elf", "chef")):
        cv2.imwrite(str(tmp_path / f"{name}.png"), open_deck("mice").picture(face))
    assert tableref("deck", "teach", "shop", tmp_path)[0] == 0
    guest.sit_down("Mooshtatil", way="Play with a camera")
    camera.deal_nest("king", "chef", "hero", "skier")
    guest.click("Accuse", "North", "South", "More", "Change the deck…")
    camera.wait(1)
    guest.choose_in(guest.all(QComboBox)[0], "shop")
    guest.click("Use this deck")
    for _ in range(2):
        cards = guest.shown.table.header.cards
        assert (guest.shown.table.deck, guest.scores) == ("shop", [5, 4, 5, 4])
        assert ({"imp", "king"} <= set(cards), "pirate" in cards) == (True, False)
        guest.click("Home", "Go on with the match")


def test_another_camera_asks_for_the_seats_and_is_the_one_to_resume_with(moth, camera):
    first, camera.name = camera.webcam, "Spare"
    moth.click("More", "Change the camera…", "Spare")
    camera.lay("South", "number-1")
    assert (first.ended, "Who sits where?" in moth.words(), fouls(moth)) == (True, True, [])
    moth.click("These are the seats", "Home", "Go on with the match")
    camera.wait(0.2)
    assert (moth.window.link.loop.source.name, moth.front) == ("Spare", moth.screen)


@pytest.fixture(scope="module")
def turned(tmp_path_factory):
    """A film of Mooshtatil that is upside down once the nest is dealt, its table file, and who swaps."""
    folder, match = tmp_path_factory.mktemp("turned"), simulate("mooshtatil", 5, players=4)
    swaps = [line for line in match.truth.events if line["event"] == "swap"][:2]
    turn, end = match.truth.events[0]["t"] + 1.2, swaps[-1]["t"] + 1.5
    film = cv2.VideoWriter(str(folder / "film.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 15, (800, 450))
    for frame in match.film((800, 450), 15).frames():
        if frame.t > end:
            break
        film.write(cv2.rotate(frame.picture, cv2.ROTATE_180) if frame.t > turn else frame.picture)
    film.release()
    (folder / "table.toml").write_text(table_file(match.table), encoding="utf-8")
    return folder / "film.avi", folder / "table.toml", [swap["player"] for swap in swaps]


def test_a_film_that_is_turned_round_asks_for_the_seats_and_calls_no_foul(guest, turned, choose, until):
    film, table, swappers = turned
    choose(table)
    guest.click("Open a table file", "Next", "Start", "Home")
    choose(film)
    guest.click("Referee a video file", "Next", "Next", "Start")
    guest.window.link.loop.speed, before = None, guest.shown.table.seats
    until(lambda: guest.front is not guest.screen, 600)
    assert "The camera has moved. Who sits where?" in guest.words()
    guest.click("These are the seats")
    until(lambda: guest.shown.ended, 600)
    for name, (x, y) in before.items():
        assert guest.shown.table.seats[name] == pytest.approx((1 - x, 1 - y), abs=0.02)
    assert fouls(guest) == []
    assert [line["player"] for line in guest.record if line["event"] == "swap"][-1] == swappers[-1]


def test_with_nobody_to_ask_the_seats_are_followed(turned, tableref):
    film, table, swappers = turned
    status, record, warnings = tableref("watch", film, "--table", table, "--json")
    assert (status, "the seats have been followed" in warnings) == (0, True)
    (film.parent / "record.jsonl").write_text(record, encoding="utf-8")
    assert json.loads(tableref("judge", film.parent / "record.jsonl", "--json")[1])["fouls"] == []
    assert [json.loads(it)["player"] for it in record.splitlines() if '"swap"' in it][-1] == swappers[-1]
