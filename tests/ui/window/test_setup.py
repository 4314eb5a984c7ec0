import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from tableref.live.table import read_table
from ui.teaching import TeachingDialog
from ui.window.art import Drawing
from ui.window.setup.draft import bearing, usual_places

THREE = ("North", "East", "South")


def test_set_up_opens_with_three_ways_to_mount_a_camera_and_the_steps_for_a_phone(guest, camera):
    guest.click("Play with a camera")
    assert len([it for it in guest.all(Drawing) if it.width() > 100]) == 3
    assert guest.all(QComboBox)[0].currentText() == "Webcam"
    guest.click("Use a phone as the camera…", "Other ways…")
    assert "Android" in guest.words()


def test_the_advice_follows_the_view(guest, camera, until):
    guest.click("Play with a camera")
    camera.cloth = (5, 5, 5)
    camera.wait(0.1)
    until(lambda: "Too dark" in guest.words() and "Lay a card" in guest.words())
    camera.lay("North", "number-1", then=0.1)
    camera.cloth = (90, 120, 160)
    camera.wait(0.1)
    until(lambda: "The view is good." in guest.words())
    camera.webcam.rate = 12
    camera.wait(0.1)
    until(lambda: "Only 12 frames a second" in guest.words())


def test_a_stream_that_gives_no_picture_says_so(guest):
    guest.click("No camera found", "Use a phone as the camera…", "Other ways…")
    guest.type(guest.all(QLineEdit)[0], "phone.invalid/video")
    guest.press("Return")
    assert "http://phone.invalid/video: no such camera" in guest.words()


def test_leaving_set_up_lets_go_of_the_camera(guest, camera):
    guest.click("Play with a camera", "Back")
    assert camera.webcam.ended


def test_dragging_a_seat_changes_the_teams(guest):
    guest.sit_down("Mooshtatil", start=False)
    seats = guest.screen.players.map
    guest.drag(guest.button("East\nTeam 2"), seats.mapTo(guest.window, QPoint(2, seats.height() // 2)))
    assert "South\nTeam 2" in guest.words()
    guest.click("Start")
    assert guest.shown.state.teams == (("North", "West"), ("South", "East"))
    assert guest.shown.table.seats["East"] == pytest.approx((0, 0.5), abs=0.01)


def test_the_arrow_keys_move_a_seat(guest):
    guest.sit_down("Cheating Moth", THREE, start=False)
    guest.click("North")
    guest.press("Right", "Right", "Ctrl+Return")
    x, y = guest.shown.table.seats["North"]
    assert (x > 0.6, y) == (True, 0)


def test_players_are_seated_by_reaching_in(guest, camera, until):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera", start=False)
    guest.click("Seat by reaching in")
    for name, entry in zip(THREE, [(0.2, 1.0), (0.9, 0.0), (0.0, 0.3)], strict=True):
        until(lambda name=name: f"{name}, reach into the middle." in guest.words())
        camera.reach(entry)
        camera.reach(entry)  # The same arm again is nobody else's.
    until(lambda: "Seat by reaching in" in guest.words())
    guest.click("Start")
    assert list(guest.shown.table.seats.items()) == [
        ("North", (0.2, 1)),
        ("South", (0, 0.3)),
        ("East", (0.9, 0)),
    ]


@pytest.mark.parametrize("count", range(2, 11))
@pytest.mark.parametrize("in_two_rows", [True, False])
def test_the_usual_places_run_clockwise(count, in_two_rows):
    bearings = [bearing(at) for at in usual_places(count, in_two_rows)]
    assert len(set(bearings)) == count
    assert bearings == sorted(bearings)


def test_two_players_of_one_name_are_refused(guest):
    guest.sit_down("Cheating Moth", ("North", "East", " north"))
    assert "Two players are called north." in guest.words()
    assert guest.window.link is None


def test_each_option_is_a_sentence_that_can_be_changed(guest):
    guest.click(
        "Keep score by hand", "Cheating Moth", "Boxed game", "The guard may play moths on their turn."
    )
    guest.click("Next", "5", "Start")
    assert guest.shown.table.header.options == {
        "step": "adjacent",
        "player_slaps": False,
        "guard_plays_moths": False,
        "cockroach_numbers_only": True,
        "rounds": 5,
    }


def test_a_taught_moth_deck_asks_which_rules_and_warns_of_what_it_lacks(shop_deck, guest):
    guest.click("Keep score by hand", "Cheating Moth")
    guest.all(QComboBox)[0].setFocus()
    guest.press("Down")
    assert "has not been taught Number 2" in guest.words()
    guest.click("Next")
    assert "probably the boxed game" in guest.words()
    guest.click("Boxed game", "Start")
    assert (guest.shown.table.deck, guest.shown.table.header.preset) == ("shop", "published")


def test_the_table_is_saved_as_a_file_and_opened_again(guest, choose, tmp_path):
    choose(path := tmp_path / "friday.toml")
    guest.sit_down("Cockroach Poker", THREE, start=False)
    guest.click("Save the table…", "Back", "Back")
    assert read_table(path).header.players == THREE
    guest.click("Open a table file", "Next", "Start")
    assert guest.shown.table.seats == read_table(path).seats


def test_a_broken_table_file_gets_its_one_line(guest, choose, tmp_path):
    (path := tmp_path / "table.toml").write_text("game = ")
    choose(path)
    guest.click("Open a table file")
    assert "table.toml: not TOML" in guest.words()


def test_a_file_that_cannot_be_written_gets_its_one_line(guest, choose, tmp_path):
    (tmp_path / "plain").touch()
    choose(tmp_path / "plain" / "table.toml")
    guest.sit_down("Cockroach Poker", THREE, start=False)
    guest.click("Save the table…")
    assert "It could not be saved" in guest.words()


def test_cards_are_printed_from_the_first_screen(guest, choose, tmp_path):
    choose(tmp_path / "cards.pdf")
    guest.click("Print cards", "Cockroach Poker")
    assert (tmp_path / "cards.pdf").read_bytes().startswith(b"%PDF")
    assert "both sides" in guest.words()


@pytest.mark.parametrize(
    ("clicks", "dialog"),
    [
        (["Teach a deck", "Mooshtatil"], TeachingDialog.__name__),
        (["Keep score by hand", "Teach our own…"], TeachingDialog.__name__),
        (["Datasets and models"], "DatasetsDialog"),
    ],
)
def test_the_other_dialogs_are_reached_from_the_window(guest, clicks, dialog):
    opened = []

    def close():
        if modal := QApplication.activeModalWidget():
            opened.append(type(modal).__name__)
            modal.reject()

    timer = QTimer(guest.window, interval=5, timeout=close)
    timer.start()
    guest.click(*clicks)
    assert opened == [dialog]
