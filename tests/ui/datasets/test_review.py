import numpy as np
from PySide6.QtCore import Qt

from tableref.datasets.dataset import open_dataset
from tableref.datasets.shots import Origin

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def names(shot):
    return [label.name for label in shot.labels]


def test_with_no_dataset_it_says_how_to_get_one(reviewer):
    user = reviewer()
    user.turn_to("Review")
    user.press("Return", "Delete", "F4", "Space", "PageDown")
    assert "under Collect" in user.view.when_empty
    assert not user.dialog.review_page.accept_button.isEnabled()


def test_frames_come_least_sure_first_and_enter_accepts_each(frames, reviewer):
    user = reviewer()
    for title in ("held", "unnamed", "misread", "misread again", "sure"):
        assert user.dialog.review_page.shot == frames(title)
        assert not frames(title).confirmed
        user.press("Return")
        assert frames(title).confirmed
    assert (user.dialog.review_page.progress.text(), frames("held").patches) == ("Checked: 5 of 5", ())


def test_a_missed_card_is_named_by_keyboard(frames, reviewer):
    user = reviewer()
    user.press("F2")
    user.type("spi")
    user.press("Return")
    assert (names(frames("held")), frames("held").held) == (["bat", "spider"], False)
    assert (frames("held").confirmed, user.view.hasFocus()) == (False, True)


def test_a_name_is_picked_from_those_offered(frames, reviewer):
    user = reviewer()
    user.press("PageDown", "F2")
    user.type("f")
    user.press("Down", "Down", "Return")
    assert (names(frames("unnamed")), frames("unnamed").confirmed) == (["bat", "fly"], False)


def test_renaming_follows_the_card_and_can_be_undone(frames, reviewer):
    user = reviewer()
    user.press("PageDown", "PageDown", "F2")
    user.type("FROG")
    user.press("Return")
    assert (names(frames("misread")), names(frames("misread again"))[0]) == (["rat", "frog"], "frog")
    assert "other frames too: 1" in user.told
    user.press("Z", holding=CONTROL)
    assert names(frames("misread again"))[0] == "rat"


def test_an_unknown_name_is_added_only_when_meant(frames, reviewer, answer):
    user = reviewer()
    user.press("PageDown", "F2")
    user.type("<b>joker")
    answer("Cancel")
    user.press("Return")
    assert names(frames("unnamed")) == ["bat", None]
    answer("Add")
    user.qtbot.keyClick(user.dialog.review_page.name_box, Qt.Key.Key_Return)
    assert names(frames("unnamed")) == ["bat", "<b>joker"]


def test_escape_leaves_the_name_and_not_the_dialog(frames, reviewer):
    user = reviewer()
    user.press("F2", "Escape")
    assert (user.dialog.isVisible(), user.view.hasFocus()) == (True, True)


def test_a_corner_is_dragged_also_when_zoomed(frames, reviewer):
    user = reviewer()
    user.drag((60, 100), (50, 90))
    user.press("F3")
    user.drag((160, 240), (165, 250))
    label = frames("held").labels[0]
    np.testing.assert_allclose(label.corners, [(50, 90), (160, 100), (165, 250), (60, 240)], atol=1)
    assert label.origin == Origin.USER


def test_a_corner_or_the_whole_card_is_moved_by_keys(frames, reviewer):
    user = reviewer()
    user.press("Space", "2", "Right", "Right", "0")
    user.press("Down", holding=SHIFT)
    assert frames("held").labels[0].corners == ((60, 110), (162, 110), (160, 250), (60, 250))


def test_a_crossed_outline_is_refused(frames, reviewer):
    before, user = frames("held"), reviewer()
    user.drag((60, 100), (190, 200))
    assert ("Nothing was changed" in user.told, frames("held")) == (True, before)


def test_cards_are_added_by_dragging_or_by_key_and_deleted(frames, reviewer):
    user = reviewer()
    user.press("Delete")
    assert not frames("held").held
    user.drag((500, 50), (502, 52))
    user.drag((400, 100), (500, 240))
    user.type("scorpion")
    user.press("Return", "F4", "Escape")
    assert names(frames("held")) == ["bat", "scorpion", None]
    user.press("Delete")
    assert names(frames("held")) == ["bat", "scorpion"]


def test_a_deleted_frame_can_be_brought_back(frames, reviewer):
    before, user = frames("held"), reviewer()
    user.press("Delete", holding=CONTROL)
    assert (frames("held"), user.dialog.review_page.shot) == (None, frames("unnamed"))
    user.press("Z", holding=CONTROL)
    assert frames("held") == user.dialog.review_page.shot == before


def test_a_damaged_picture_is_said_to_be_and_cannot_be_accepted(frames, reviewer):
    open_dataset("Friday").path_of(frames("held")).write_text("damaged")
    user = reviewer()
    user.press("Return")
    assert ("cannot be shown" in user.view.when_empty, frames("held").confirmed) == (True, False)


def test_the_plot_counts_each_name_and_says_what_is_missing(frames, reviewer):
    user = reviewer()
    user.turn_to("By name")
    page = user.dialog.names_page
    bars = [page.plot.item(place).text() for place in range(page.plot.count())]
    assert bars[:4] == ["No name: 1", "Cockroach: missing", "Rat: 6", "Frog: missing"]
    assert page.missing.text().startswith("Still missing: Cockroach, Frog, Spider")


def test_a_wrong_card_comes_first_among_its_name_and_is_renamed_there(frames, reviewer):
    user = reviewer()
    user.turn_to("By name")
    page = user.dialog.names_page
    page.plot.setFocus()
    user.press("Down", "Down")
    assert page.grid.count() == 6
    user.press("F2")
    user.type("frog")
    user.press("Return")
    assert (page.grid.count(), names(frames("misread"))) == (4, ["rat", "frog"])
    user.click(page.open_button)
    review = user.dialog.review_page
    assert (review.isVisible(), review.shot.labels[user.view.current].name) == (True, "rat")
