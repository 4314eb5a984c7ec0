"""The piles and the nest on the live picture, and a camera that mirrors it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tableref.live.store import Store, database_file
from tableref.live.table import parse_table
from ui.window.play.zone_chip import ZoneChip
from vision.mirror import Mirror

LEFT_BUTTON, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
WAY = "Play with a camera"


def stored_table():
    with Store(database_file()) as store:
        return parse_table(store.matches()[0].table_file)


def drag_to(guest, camera, title, x, y):
    """The picture opens out under the pointer, which then finds the place in it."""
    view, handle, chip = guest.screen.picture, guest.window.windowHandle(), guest.button(title)
    start = chip.mapTo(guest.window, chip.rect().center())
    QTest.mousePress(handle, LEFT_BUTTON, NO_MODIFIER, start)
    QTest.mouseMove(handle, start + QPoint(30, 30))
    camera.wait(0.1)
    view.grab()
    (left, top), (right, bottom) = (view.point_under(QPoint(it, it).toPointF()) for it in (0, 1))
    goal = view.mapTo(
        guest.window, QPoint(round((x - left) / (right - left)), round((y - top) / (bottom - top)))
    )
    QTest.mouseMove(handle, goal)
    outlined = list(view.cards)
    QTest.mouseRelease(handle, LEFT_BUTTON, NO_MODIFIER, goal)
    guest.settle()
    return outlined


def test_a_pile_that_is_dragged_is_pinned_stored_and_played_on(guest, camera):
    guest.sit_down("Cheating Moth", way=WAY)
    camera.flip("number-1")
    camera.lay(None, "number-1", x=0.8, y=0.7)
    assert [chip.text() for chip in guest.all(ZoneChip)] == ["Discard pile", "Draw pile"]
    outlined = drag_to(guest, camera, "Discard pile", 0.8, 0.7)
    assert [title for title, _ in outlined] == ["", ""]
    assert stored_table().pins["discard"] == pytest.approx((0.8, 0.7), abs=0.01)
    camera.lay("North", "number-2", x=0.8, y=0.7, then=3)
    assert guest.record[-1] == {"event": "discard", "player": "North", "card": "number-2"}
    assert {round(zone.place.x, 1) for zone in guest.shown.view.zones if zone.name == "discard"} == {0.8}


def test_a_click_pins_nothing_and_an_arrow_key_moves_the_nest(guest, camera):
    guest.sit_down("Mooshtatil", way=WAY)
    camera.deal_nest("chef", "pirate", "chef", "pirate")
    guest.click("The nest")
    assert guest.shown.table.pins == {}
    guest.screen.picture.grab()
    guest.button("The nest").setFocus()
    guest.press("Down")
    assert stored_table().pins["nest"] == pytest.approx((0.5, 0.53), abs=0.01)


def test_behind_a_mirror_the_turn_goes_the_other_way_round_the_picture(guest, camera):
    guest.sit_down("Cheating Moth", way=WAY)
    camera.wait(0.2)
    guest.window.link.loop.match.lookout.mirror = Mirror(None, mirrored=True)
    camera.flip("number-1")
    camera.lay("North", "number-2")
    camera.lay("West", "number-3")
    assert stored_table().header.players == ("North", "West", "South", "East")
    assert [it.ruling.foul for it in guest.shown.timeline] == [None] * 3
