"""The best moments show by themselves, and are easy to find again."""

import pytest
from PySide6.QtWidgets import QSpinBox

from ui.window.play import replay

THREE = ("North", "East", "South")


@pytest.fixture
def slapped(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-3")
    camera.lay("North", "mosquito-4", then=0.2)
    return guest, lambda: camera.slap({"East": 0.2, "North": 0.28, "South": 0.45})


def test_the_photo_finish_appears_by_itself_and_leaves_when_play_goes_on(slapped, camera, monkeypatch):
    monkeypatch.setattr(replay, "SHOWN_MILLISECONDS", 600_000)
    guest, slap = slapped
    slap()
    assert ("South\n+250 ms" in guest.words(), guest.front) == (True, guest.screen)
    camera.lay("East", "number-5")
    assert ("+250 ms" in guest.words(), guest.screen.picture.isVisible()) == (False, True)


def test_the_photo_finish_leaves_by_itself(slapped, monkeypatch, until):
    monkeypatch.setattr(replay, "SHOWN_MILLISECONDS", 10)
    (guest, slap), left = slapped, []
    guest.screen.replay.left.connect(lambda: left.append(True))
    slap()
    until(lambda: left and guest.screen.picture.isVisible())


def test_the_timeline_opens_on_what_was_called_and_a_slap_names_its_loser(slapped, camera):
    guest, slap = slapped
    slap()
    guest.press("A", "W")
    camera.lay("East", "number-5")
    guest.click("Timeline")
    rows = guest.front.events
    assert [rows.item(row).text().split()[2] for row in range(2)] == ["accuses", "was"]
    assert ("South was slowest" in guest.words(), "Number 5" in guest.words()) == (True, False)
    guest.click("Show every event")
    assert "East plays Number 5" in guest.words()


def test_the_guard_shows_from_the_deal_and_each_round_ends_on_who_got_away(guest, camera):
    guest.click("Play with a camera", "Next", "Cheating Moth")
    guest.type(guest.all(QSpinBox)[0], 2)
    guest.click("Next", "3", "Start")
    headlines = ["Player 3 got away with 6 and Player 1 got away with 1", "Nobody got away with a card."]
    for guard, headline, counts in zip("12", headlines, [(7, 8, 2), (8, 8, 8)], strict=True):
        assert f"Guard\nPlayer {guard}" in guest.words()
        guest.click("Start the round", "Number 1", "Round over", "Type the counts")
        guest.type_numbers(*(number for count in counts for number in (count, 0, 0)))
        assert headline in guest.words().split("\n")
    assert guest.shown.state.winners
