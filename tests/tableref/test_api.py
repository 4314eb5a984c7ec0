import re
import subprocess
import sys
from pathlib import Path

import cv2
import pytest

import tableref
from tableref.simulator import slap_clip, table_file, write_film

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
HEADER = {"format": 1, "game": "moth", "players": ["North", "East", "South"]}


def test_the_manual_names_the_whole_api():
    assert sorted(re.findall(r"^\| `(\w+)", MANUAL, re.MULTILINE)) == sorted(tableref.__all__)


def test_the_manuals_example_of_judging_prints_what_it_says(capsys):
    exec(EXAMPLES[0], {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", EXAMPLES[0])


def test_the_manuals_example_of_watching_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    match = slap_clip(0, players=3)
    film = match.film((640, 360), 20)
    write_film(film, Path("game.mp4"))
    cv2.imwrite("photo.jpg", next(iter(film.frames(match.seconds - 0.2))).picture)
    Path("table.toml").write_text(table_file(match.table), encoding="utf-8")
    exec(EXAMPLES[1], names := {})
    assert names["record"][0]["players"] == list(match.table.seats)
    assert len(names["photo"]["cards"][0]["quad"]) == 4
    assert "North reached in" in capsys.readouterr().out


@pytest.mark.parametrize(
    "call",
    [
        lambda: tableref.judge("lost.jsonl"),
        lambda: tableref.judge([HEADER, {"event": "sing"}]),
        lambda: tableref.watch("lost.mp4", "lost.toml"),
        lambda: list(tableref.sightings("lost.mp4")),
        lambda: tableref.detect("lost.jpg"),
    ],
)
def test_whatever_a_user_can_mend_is_bad_input(call):
    with pytest.raises(tableref.BadInput):
        call()


def test_what_a_command_would_warn_of_is_a_warning():
    with pytest.warns(tableref.RefereeWarning, match="no deck named 'shop'"):
        assert tableref.judge([HEADER | {"deck": "shop"}])["over"] is False


def test_judging_loads_neither_opencv_nor_a_model():
    program = f"import sys, tableref; tableref.judge([{HEADER}]); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert not {"cv2", "onnxruntime", "PySide6"} & set(loaded.split())
