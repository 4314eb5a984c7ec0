import plistlib
import shlex
import subprocess
from configparser import RawConfigParser
from pathlib import Path

import pytest
from PIL import Image

from ui import launcher


@pytest.fixture
def make(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(launcher, "user_data_path", lambda name: tmp_path / name)
    (project := tmp_path / "Sam's 100% games").mkdir()
    return project, lambda system: launcher.make_launcher(
        project, project / "py", launcher.drawn_icon(), system
    )


def test_linux_gets_an_entry_in_the_folder_and_in_the_menu(make, tmp_path):
    project, make = make
    entry = RawConfigParser()
    entry.read([file := make("linux")], "utf-8")
    words = shlex.split(entry["Desktop Entry"]["Exec"].replace("%%", "%"))
    assert words == [str(project / "py"), str(project / "bootstrap.py"), "run"]
    with Image.open(entry["Desktop Entry"]["Icon"]) as icon:
        assert icon.getbbox()
    assert (tmp_path / "applications" / "table-referee.desktop").read_bytes() == file.read_bytes()


def test_a_mac_gets_an_application_that_starts_in_terminal(make):
    project, make = make
    contents = make("darwin") / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    *_, terminal, command = shlex.split((contents / "MacOS" / about["CFBundleExecutable"]).read_text())
    assert (terminal, shlex.split(Path(command).read_text())[-2]) == (
        "Terminal",
        str(project / "bootstrap.py"),
    )
    with Image.open(contents / "Resources" / f"{about['CFBundleIconFile']}.icns") as icon:
        assert icon.format == "ICNS"


def test_windows_gets_a_shortcut_whose_paths_are_never_code(make, monkeypatch):
    (project, make), ran = make, []
    monkeypatch.setattr(subprocess, "run", lambda command, env, check: ran.append((command, env)))
    link = make("win32")
    ((command, environment),) = ran
    assert (environment["LINK"], project.name in " ".join(command)) == (str(link), False)
    with Image.open(environment["ICON"]) as icon:
        assert icon.format == "ICO"
