import time

import cv2
import numpy as np
import pytest
import yaml
from PySide6.QtCore import Qt

from tableref.datasets.dataset import dataset_names, open_dataset
from ui.datasets import collect_page
from ui.window.language import plain
from vision.capture import Source, Trouble
from vision.decks import open_deck
from vision.pictures import write_picture
from vision.types import Frame

LAYOUTS = [("rat", "bat"), ("frog", "rat"), ("rat", "frog", "bat")]


def table(cards, shift=0):
    picture = np.full((300, 520, 3), (50, 100, 45), np.uint8)
    for place, name in enumerate(cards):
        x, y = 50 + 140 * place + shift, 60 + 2 * shift
        picture[y : y + 112, x : x + 80] = cv2.resize(
            open_deck("critters").picture(name), (80, 112), interpolation=cv2.INTER_AREA
        )
    return picture


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for number, cards in enumerate(LAYOUTS):
        write_picture(folder / f"{number}.jpg", table(cards, 25 * number))
    return folder


def names(dataset="My cards"):
    shots = open_dataset(dataset).shots()
    return [tuple(it.name for it in sorted(shot.labels, key=lambda it: it.corners[0][0])) for shot in shots]


def test_from_photos_and_no_deck_to_a_named_exported_and_evaluated_set(
    reviewer, choose, answer, photos, tmp_path
):
    user = reviewer()
    choose(photos)
    user.click(user.dialog.collect_page.photos_button)
    assert user.dialog.collect_page.said.text() == "Frames kept: 3."

    user.turn_to("Evaluate")
    scoring = user.dialog.evaluation_page
    user.click(scoring.set_button)
    assert "Left out until you review them: 3." in scoring.said.text() and not scoring.figures.count()

    user.turn_to("Unnamed")
    assert user.dialog.unnamed_page.groups.count() == 3
    for name in ("rat", "bat", "frog"):  # By their number of copies, and then as they came.
        user.press("F2")
        user.type(name)
        answer("Add")
        user.press("Return")
        user.activate()
    assert names() == LAYOUTS

    user.turn_to("Review")
    user.press(*["Return"] * 3)
    user.turn_to("Export")
    choose(tmp_path / "out")
    user.click(user.dialog.export_page.export_button)
    assert yaml.safe_load((tmp_path / "out" / "data.yaml").read_bytes())["names"] == {
        0: "rat",
        1: "bat",
        2: "frog",
    }

    user.turn_to("Evaluate")
    scoring.deck_box.choose("critters")
    user.click(scoring.set_button)
    figures = [
        [scoring.figures.itemAtPosition(line, place).widget().text() for line in (1, 2, 3)]
        for place in (1, 2)
    ]
    assert figures == [["1.000"] * 3] * 2 and scoring.said.text() == "Frames scored: 3. Cards in them: 7."

    user.dialog.review_page.show_card(open_dataset("My cards").shots()[0].id, 0)
    user.turn_to("Review")
    user.press("F2")
    user.type("frog")
    user.press("Return")
    user.turn_to("Evaluate")
    user.click(scoring.set_button)
    assert plain(scoring.failures.item(0).text()).lower().startswith("named wrongly\nfrog\n")


def test_one_click_names_or_rejects_all_copies_and_a_deck_names_the_rest(reviewer, choose, photos, qtbot):
    user = reviewer()
    choose(photos)
    user.click(user.dialog.collect_page.photos_button)
    open_dataset("My cards").describe(["mouse"])
    user.dialog.bar.choose("My cards")
    user.wait()
    user.turn_to("Unnamed")
    page = user.dialog.unnamed_page
    qtbot.mouseClick(
        page.names.viewport(),
        Qt.MouseButton.LeftButton,
        pos=page.names.visualItemRect(page.names.item(0)).center(),
    )
    user.press("Delete")
    assert names() == [("mouse",), (None, "mouse"), ("mouse", None)]
    user.click(page.undo_button)
    page.deck_box.choose("critters")
    user.click(page.deck_button)
    assert names() == [("mouse", "bat"), ("frog", "mouse"), ("mouse", "frog", "bat")]
    assert (user.told, page.groups.count()) == ("Cards that the deck named: 4.", 0)


class Camera(Source):
    """Shows one layout for four seconds, and then gives no more frames."""

    live = True

    def __init__(self):
        super().__init__("camera", None)
        self._frames = (Frame(step / 10, table(LAYOUTS[0])) for step in range(40))

    def read(self, timeout=0.1):
        return next(self._frames, None) or time.sleep(timeout)

    def close(self):
        self.ended = True


def test_a_camera_is_cropped_asks_for_the_rarest_cards_and_keeps_its_frames_when_stopped(
    reviewer, qtbot, monkeypatch
):
    camera = Camera()
    monkeypatch.setattr(collect_page, "listed_cameras", lambda: [("Webcam", "0")])
    monkeypatch.setattr(collect_page, "open_source", lambda _: camera)
    user = reviewer()
    page = user.dialog.collect_page
    page.deck_box.choose("critters")
    qtbot.mouseClick(page.camera_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(
        lambda: "kept: 1" in page.said.text() and user.dialog.progress.value() == 1, timeout=120_000
    )
    rarest = plain(page.said.text()).lower().partition("rarest:")[2]
    assert "frog" in rarest and "bat" not in rarest and user.dialog.progress.maximum() == 100
    camera.trouble = Trouble.DARK
    qtbot.waitUntil(lambda: "no picture" in page.said.text())
    user.click(user.dialog.stop_button)
    assert names() == LAYOUTS[:1] and open_dataset("My cards").shots()[0].width < 400 and camera.ended
    assert user.dialog.review_page.frames.count() == 1


def test_what_cannot_be_collected_is_told_and_makes_no_dataset(reviewer, choose, tmp_path):
    (tmp_path / "a.mp4").write_text("words")
    user = reviewer()
    choose(tmp_path / "a.mp4")
    user.click(user.dialog.collect_page.video_button)
    assert "a.mp4" in user.told and dataset_names() == []


def test_one_button_makes_scenes(reviewer, choose, tmp_path):
    write_picture(tmp_path / "table.jpg", table([]))
    user = reviewer()
    page = user.dialog.collect_page
    page.deck_box.choose("critters")
    page.count.setValue(3)
    choose(tmp_path / "table.jpg")
    user.click(page.scenes_button)
    assert [user.dialog.review_page.frames.item(line).text() for line in range(3)] == [
        f"{n}. Synthetic" for n in "123"
    ]
