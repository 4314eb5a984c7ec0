import sys

import pytest

from ui.window import awake
from ui.window.awake import StayAwake, inhibiting_command


def test_the_display_is_kept_awake_for_as_long_as_a_match_is_open(guest, monkeypatch):
    monkeypatch.setattr(awake, "inhibiting_command", lambda _: [sys.executable, "-S", "-c", "input()"])
    guest.window.awake.platform = "linux"
    guest.sit_down("Mooshtatil")
    inhibitor = guest.window.awake.inhibitor
    assert inhibitor.poll() is None
    guest.click("Home")
    assert inhibitor.poll() is not None


def test_windows_is_told_and_told_again(monkeypatch):
    told = []
    monkeypatch.setattr(awake, "set_execution_state", told.append)
    display = StayAwake("win32")
    display.start()
    display.stop()
    assert told == [0x80000003, 0x80000000]


@pytest.mark.parametrize(("platform", "installed"), [("darwin", "caffeinate"), ("linux", "systemd-inhibit")])
def test_each_system_has_its_own_way(monkeypatch, platform, installed):
    monkeypatch.setattr(awake.shutil, "which", lambda name: name == installed)
    assert inhibiting_command(platform)[0] == installed
