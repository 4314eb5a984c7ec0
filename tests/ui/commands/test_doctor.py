import json

import numpy as np
import pytest

from referee.errors import BadInput
from tableref.live.store import database_file
from ui import checkup
from vision import capture, networks
from vision.adopted import adopt
from vision.capture.reel import Reel
from vision.types import Frame


@pytest.fixture
def doctor(tableref, monkeypatch):
    """Gives the exit status, and each check's last finding."""
    monkeypatch.setattr(capture, "cameras", list)
    monkeypatch.setattr("vision.decks.deck_names", lambda: ["critters"])  # The smallest, for speed.

    def run(*words):
        status, printed, _ = tableref("doctor", "--json", *words)
        return status, {it["check"]: it for it in map(json.loads, printed.splitlines())}

    return run


def test_a_sound_install_with_no_camera_is_only_warned(doctor, tableref):
    status, found = doctor()
    assert status == 0
    assert [found[check]["verdict"] for check in ("models", "decks", "window")] == ["ok"] * 3
    assert "warning camera    none is connected\n" in tableref("doctor")[1]


@pytest.mark.parametrize(
    ("size", "rate", "warning", "verdict", "words"),
    [
        ((720, 1280), 30, None, "ok", "1280×720, 30 frames a second"),
        ((720, 1280), 8, None, "warning", "Add light"),
        ((480, 640), 30, None, "warning", "keep the camera close"),
        ((720, 1280), 30, "Webcam: the picture is dark", "broken", "Uncover it"),
    ],
)
def test_a_cameras_real_rate_and_size_are_checked(doctor, monkeypatch, size, rate, warning, verdict, words):
    source = Reel("Webcam", [Frame(0, np.zeros((*size, 3), np.uint8))], rate, None)
    source.live, source.warning = True, warning
    monkeypatch.setattr(capture, "open_source", lambda *_: source)
    status, found = doctor("0")
    assert (status, found["camera"]["verdict"]) == (verdict == "broken", verdict)
    assert words in f"{found['camera']['found']} {found['camera']['mend']}"


def test_each_broken_thing_is_named_with_how_to_mend_it(doctor, monkeypatch, tmp_path):
    def no_qt():
        raise BadInput("Qt cannot load: libxcb-cursor.so.0 (apt install libxcb-cursor0)")

    (junk := tmp_path / "junk.onnx").write_bytes(b"junk")
    database_file().parent.mkdir(parents=True)
    database_file().write_bytes(b"junk" * 100)
    monkeypatch.setattr(networks, "shipped", lambda _: junk)
    monkeypatch.setattr(checkup, "LIBRARIES", ["a_missing_library"])
    monkeypatch.setattr("ui.window.qt_libraries.prepare_qt", no_qt)
    status, found = doctor(tmp_path / "lost.mp4")
    broken = {
        check: f"{it['found']} {it['mend']}" for check, it in found.items() if it["verdict"] == "broken"
    }
    assert (status, list(broken)) == (1, ["install", "matches", "models", "window", "camera"])
    assert "pip install" in broken["install"]
    assert "pip install" in broken["models"]
    assert "move it away" in broken["matches"]
    assert "apt install" in broken["window"]


def test_a_damaged_model_that_was_trained_here_has_a_way_back(doctor, tmp_path):
    (junk := tmp_path / "junk.onnx").write_bytes(b"junk")
    adopt(junk)
    assert "tableref train" in doctor()[1]["models"]["mend"]


def test_a_data_folder_that_cannot_be_written_is_broken(doctor, home):
    home.write_text("a file in the folder's place")
    assert "TABLEREF_HOME" in doctor()[1]["data"]["mend"]


def test_an_opencv_with_no_ffmpeg_is_not_ok(doctor, monkeypatch):
    monkeypatch.setattr("vision.capture.machine.has_ffmpeg", lambda: False)
    video = doctor()[1]["video"]
    assert (video["verdict"], "pip install" in video["mend"]) == ("warning", True)
