"""Each runs apart: the renderer cannot share a process with PyTorch, which other tests may have loaded."""

import json
import subprocess
import sys

import cv2
import pytest

from tableref.benchmarks import rigs
from vision.capture import open_source


def measured(*words):
    command = [sys.executable, "-m", "tableref.benchmarks.rigs", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    heading, _, *rows = (line.strip("| ").split(" | ") for line in done.stdout.splitlines())
    return {row[0]: dict(zip(heading, row, strict=True)) for row in rows}


def test_a_slap_is_rendered_in_3d_and_called_from_its_film_however_that_is_encoded(tmp_path):
    rendered = measured("--slaps", 1, "--first-seed", 1011, "--keep", tmp_path)
    again = measured(tmp_path, "--again")
    assert rendered["shelf"]["Slaps right, wrong"] == again["shelf"]["Slaps right, wrong"] == "1, 0 of 1"
    assert rendered["shelf"]["Contacts in their interval"] == "3 of 3"

    (video,) = tmp_path.glob("*.mp4")
    slap = json.loads(video.with_suffix(".json").read_bytes())[-1]
    with open_source(video) as source:
        first = source.read().picture
        heap = next(it.picture for it in source if it.t > max(slap["times"].values()))
    assert 0.05 < (cv2.absdiff(first, heap).max(axis=2) > 30).mean() < 0.7


@pytest.mark.parametrize("again", [[], ["--again"]], ids=["as given", "encoded again"])
def test_another_renderers_films_from_the_lowest_camera(real_material, tmp_path, again):
    for path in (real_material / "films").iterdir():
        if path.is_dir() or path.stem.endswith("-books-1"):
            (tmp_path / path.name).symlink_to(path)
    books = measured(tmp_path, *again)["books"]
    found, _, events, _ = books["Events right"].split()
    assert int(found) >= int(events) - 1
    assert (books["False fouls"], books["Slaps right, wrong"].split()[1]) == ("0", "0")


def test_a_folder_without_films_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        rigs.main([str(tmp_path)])
    assert "no film is named KIND-RIG-SEED.mp4" in capsys.readouterr().err
