"""What the window shows, says and keeps to itself while a camera referees."""

import zipfile

import cv2
import pytest
from PySide6.QtWidgets import QSlider

from vision.capture import Trouble
from vision.decks import open_deck

THREE = ("North", "East", "South")


@pytest.fixture
def moth(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-3")
    guest.heard.clear()
    return guest


def test_the_picture_names_cards_and_seats_and_the_board_shows_what_may_follow(moth, camera):
    camera.lay("North", "number-4")
    moth.words()
    assert moth.screen.picture.accessibleDescription().split("\n") == ["Number 4", *THREE]
    assert moth.screen.middle.accessibleDescription().split("\n") == [
        "Top card",
        "Number 4",
        "What may follow",
        "5",
    ]
    assert "Guard\nNorth\n0\nOn turn\nEast" in moth.screen.scores.accessibleDescription()
    assert moth.heard == ["card"]


def test_the_picture_shows_nothing_but_the_pile(moth, camera):
    camera.cloth = (255, 0, 255)
    camera.wait(1)
    shown = moth.screen.picture.grab().toImage()
    across = [shown.pixelColor(x, shown.height() * 2 // 3).name() for x in range(shown.width())]
    lit = [x for x, colour in enumerate(across) if colour == "#ff00ff"]
    assert shown.width() * 0.2 < min(lit) < max(lit) < shown.width() * 0.8


def test_no_hand_count_is_shown(moth, camera):
    camera.lay("North", "ant-4")
    assert set(moth.shown.state.hands.values()) == {7, 9}
    assert not {"7", "9"} & set(moth.words())


def test_a_foul_sounds_and_is_spoken_and_clears_itself_when_it_is_repaired(moth, camera):
    camera.lay("North", "number-1")
    assert moth.heard == ["foul", "North, take Number 1 back: it must be higher than 3."]
    assert "Foul: Wrong value" in moth.words()
    camera.take("North")
    words = moth.words()
    assert "Put right. Play on." in words
    assert "Let it stand" not in words


def test_losing_the_cockroach_race_is_silent_and_has_a_photo_finish(moth, camera):
    camera.lay("North", "cockroach-4")
    camera.lay("South", "number-4", then=0.2)
    camera.lay("East", "ant-4", then=2)
    words = moth.words()
    assert "another card was thrown first" in words
    assert "Foul" not in words
    assert moth.heard == ["card", "Cockroach! Anyone may throw a 4.", "card"]
    moth.click("Photo finish")
    assert "East +200 ms" in moth.words()


def test_the_photo_finish_gives_the_order_steps_and_is_saved(moth, camera, choose, tmp_path):
    camera.lay("North", "mosquito-4", then=0.2)
    camera.slap({"East": 0.2, "North": 0.28, "South": 0.45})
    assert "South was slowest" in moth.words()
    moth.press("F")
    words = moth.words()
    assert words.index("East First") < words.index("North +80 ms") < words.index("South +250 ms")

    (slider,), finish = moth.all(QSlider), moth.front.finish
    moth.click("South +250 ms")
    assert slider.value() == finish.contacts["South"]
    moth.click("Step back", "Step back", "Step on")
    moth.press("Left")
    assert slider.value() == finish.contacts["South"] - 2

    choose(tmp_path / "پایان")
    moth.click("Save the clip…")
    assert (tmp_path / "پایان.mp4").stat().st_size > 1000


def test_the_photo_finish_shows_a_hidden_contact_as_an_interval(moth, camera):
    camera.lay("North", "mosquito-4", then=0.2)
    camera.slap({"East": 0.2, "North": 0.28, "South": 0.55}, {"East": 0.0245, "North": 0.1205})
    assert "South was slowest" in moth.words()
    moth.press("F")
    words = moth.words()
    assert words.index("East −25 to 25 ms") < words.index("North −41 to 201 ms") < words.index("South +350")
    assert "First" not in words  # North may have been.


def test_a_slap_too_close_to_call_is_a_question_with_buttons(moth, camera):
    camera.lay("North", "mosquito-4", then=0.2)
    camera.slap({"North": 0.2, "East": 0.4, "South": 0.405})
    assert "Who slapped last?" in moth.words()
    assert "question" in moth.heard
    moth.click("East")
    words = moth.words()
    assert "East was slowest" in words
    assert "Who slapped last?" not in words


def test_an_unsure_card_is_named_by_a_key(moth, camera):
    camera.lay("North", None, likely=("number-4", "spider-4"), then=4)
    assert "Which card was that?" in moth.words()
    moth.press("2")
    assert moth.shown.state.top == "spider-4"


def test_an_unsure_card_can_be_any_card_and_becomes_an_example(moth, camera):
    camera.lay("North", None, likely=("number-4", "spider-4"), then=4)
    moth.click("Another…", "Ant 5")
    assert moth.shown.state.top == "ant-5"
    assert [face.name for face in open_deck("moth").stored if face.example] == ["ant-5"]


def test_a_question_can_be_skipped(moth, camera):
    camera.lay("North", None, likely=("number-4", "spider-4"), then=4)
    moth.click("Skip")
    assert "Which card was that?" not in moth.words()


def test_mooshtatil_keeps_past_swaps_to_itself_until_the_game_is_over(guest, camera):
    guest.sit_down("Mooshtatil", way="Play with a camera")
    camera.deal_nest("king", "chef", "hero", "skier")
    camera.take("North", 0, then=0.4)
    camera.lay("North", "pirate", 0.29, then=3)
    assert guest.record[1] == {"event": "swap", "player": "North", "took": ["king"], "put": ["pirate"]}
    assert "King" not in guest.words() + " ".join(guest.heard)

    guest.click("Timeline")
    guest.choose_row("North swaps")
    assert guest.front.picture.image()
    guest.choose_row("The nest is dealt")
    assert "King" not in guest.words()
    assert guest.front.picture.image() is None

    guest.click("Take the table as it is now", "North and East")
    guest.type_numbers(1)
    guest.click("Close", "Accuse", "North", "South")
    camera.wait(1.5)
    assert "Won by North and South" in guest.words()
    guest.click("Timeline", "Show every event")
    guest.choose_row("The nest is dealt")
    assert guest.front.picture.image()


def test_a_foul_stays_on_screen_while_others_play_on(guest, camera):
    guest.sit_down("Mooshtatil", way="Play with a camera")
    camera.deal_nest("king", "chef", "hero", "skier")
    for player, card, x in (("North", "pirate", 0.29), ("South", "wizard", 0.43), ("East", "dancer", 0.57)):
        camera.take(player, 0, then=0.3)
        camera.lay(player, card, x, then=0.8)
    camera.wait(2)
    assert guest.record[-1]["player"] == "East"
    assert "South, undo your swap" in guest.words()


def test_cockroach_poker_by_camera_to_its_podium(guest, camera):
    guest.sit_down("Cockroach Poker", THREE, "Play with a camera")
    camera.deck = "critters"
    camera.wait(0.5)
    for index in range(4):
        camera.lay("North", "frog", 0.3 + 0.13 * index, 0.16, then=3)
    assert "Won by East and South" in guest.words()
    first = camera.webcam
    guest.click("Rematch")
    assert first.ended
    assert guest.window.link.loop.source is camera.webcam is not first


def test_nothing_is_judged_during_a_pause(moth, camera):
    moth.press("P")
    camera.wait(1)
    assert "Paused" in moth.words()
    moth.click("Go on")
    assert "Paused" not in moth.words()


@pytest.mark.parametrize(
    ("trouble", "words"), [(Trouble.LOST, "is gone"), (Trouble.FROZEN, "frozen"), (Trouble.DARK, "darkness")]
)
def test_a_cameras_trouble_is_shown_for_as_long_as_it_lasts(moth, camera, trouble, words):
    camera.webcam.trouble = trouble
    moth.settle()
    assert words in moth.words()
    camera.webcam.trouble = None
    camera.wait(0.1)
    assert words not in moth.words()


def test_it_goes_on_by_hand_when_the_camera_is_lost_and_by_camera_again(moth, camera):
    camera.webcam.trouble = Trouble.LOST
    moth.settle()
    moth.click("Go on by hand", "Discard", "Number 5")
    assert "By hand" in moth.words()
    moth.click("More", "Use a camera…", "Webcam")
    camera.wait(0.2)
    assert "By hand" not in moth.words()
    assert moth.record[1]["card"] == "number-5"


def test_a_wrong_call_is_reported_as_one_file(moth, camera, choose, tmp_path):
    camera.lay("North", "number-1")
    choose(tmp_path / "call.zip")
    moth.click("More", "Report a wrong call…")
    assert {"cards.deck", "record.jsonl", "table.toml"} <= set(
        zipfile.ZipFile(tmp_path / "call.zip").namelist()
    )
    assert "Saved." in moth.words()
    assert not moth.shown.paused


def test_collecting_is_off_until_it_is_switched_on_and_then_shows(moth, camera):
    assert "Collecting" not in moth.words()
    moth.click("More", "Collect pictures for a dataset", "Close")
    camera.wait(0.1)
    assert "Collecting" in moth.words()
    moth.click_on(moth.screen.top_bar.collecting)
    camera.wait(0.1)
    assert "Collecting" not in moth.words()


def test_the_scoreboard_can_have_the_whole_screen(moth):
    moth.click("More", "Show the picture", "Close")
    assert not moth.screen.picture.isVisible()


def test_a_video_file_is_refereed_to_its_end(guest, camera, choose, until, tmp_path):
    path = tmp_path / "night.avi"
    film = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 30, camera.picture().shape[1::-1])
    for _ in range(6):
        film.write(camera.picture())
    film.release()
    choose(path)
    guest.sit_down("Cheating Moth", THREE, "Referee a video file")
    until(lambda: guest.shown.ended)
    assert "The film has ended" in guest.words()


def test_a_foul_shows_why_it_was_called(moth, camera):
    camera.lay("North", "number-1")
    moth.click("Why?")
    assert "It was not played" in moth.words()
    assert len(moth.front.frames) == 3


def test_undo_says_what_it_took_back(moth, camera):
    camera.lay("North", "number-4")
    moth.click("Undo")
    assert "Undone: “North plays Number 4.”" in moth.words()
