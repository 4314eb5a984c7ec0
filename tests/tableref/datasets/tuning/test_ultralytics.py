"""A few real steps of training. Each runs apart, as Ultralytics changes the process."""

import json
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest

from tableref.datasets.exporting import export
from tableref.eyes import eyes
from tableref.tuning.converting import converted
from tableref.tuning.runs import latest, unfinished
from vision.detector import Detector
from vision.geometry import overlap
from vision.networks import shipped
from vision.pictures import write_picture
from vision.yolo import Yolo

pytestmark = pytest.mark.skipif(not find_spec("ultralytics"), reason="the train extra is not installed")

OFFLINE = """
import json, sys
from pathlib import Path
from tableref.training.offline import keep_offline
keep_offline(Path.cwd())
"""
RUNS_THE_CARDS_LINE = f"""{OFFLINE}
import os
from ultralytics.cfg import entrypoint
from ultralytics.utils.callbacks import default_callbacks
def count(trainer):
    sets = trainer.train_loader.dataset, trainer.test_loader.dataset
    print("LOADED", json.dumps([[len(each), sum(len(x["cls"]) for x in each.labels)] for each in sets]))
default_callbacks["on_train_end"].append(count)
for folder, line in json.loads(sys.argv[1]).items():
    os.chdir(folder)
    entrypoint(line)
"""
DIES_IN_THE_SECOND_EPOCH = f"""{OFFLINE}
import os
os.environ["YOLO_VERBOSE"] = "false"
from tableref.tuning import learning, news
from ui.cli import main
learning.EPOCH = 16
if "--resume" not in sys.argv:
    news.Progress.__call__ = lambda _, done, total: done == 2 and os._exit(9)
sys.exit(main(sys.argv[1:]))
"""
THEIR_BOXES = f"""{OFFLINE}
from ultralytics import YOLO
found = YOLO(sys.argv[1]).predict("table.png", conf=1e-6, max_det=1, verbose=False)[0]
print(json.dumps([found.obb.xyxyxyxy[0].tolist(), found.obb.conf.item(), found.names[int(found.obb.cls)]]))
"""


@pytest.fixture
def python(tmp_path):
    def run(*words, status=0):
        done = subprocess.run(
            [sys.executable, *map(str, words)], capture_output=True, encoding="utf-8", cwd=tmp_path
        )
        assert done.returncode == status, (done.stdout + done.stderr)[-3000:]
        return done

    return run


def test_ultralytics_trains_on_both_yolo_exports_by_the_cards_line_and_drops_no_image(
    python, mice, cloth, tmp_path
):
    cloth.keep("mice", [], -2)
    cloth.keep("mice", [("chef", 470, 260, 45)], -1)
    lines = {}
    for format in ("yolo-obb", "yolo"):
        export(mice, tmp_path / "here", format)
        moved = (tmp_path / "here").rename(tmp_path / f"another machine {format}")
        line = re.search(r"^yolo train .*", (moved / "README.md").read_text(encoding="utf-8"), re.MULTILINE)[
            0
        ]
        # The same network, with no download, and briefly.
        lines[str(moved)] = (
            f"{line.replace('.pt', '.yaml')} epochs=1 imgsz=64 plots=False device=cpu project={tmp_path.name}"
        )
    out = python("-c", RUNS_THE_CARDS_LINE, json.dumps(lines)).stdout
    written = [
        [
            len(files := list((moved / "labels" / split).iterdir())),
            sum(f.read_text().count("\n") for f in files),
        ]
        for split in ("train", "val")
    ]
    assert [json.loads(counts) for counts in re.findall(r"LOADED (.*)", out)] == [written, written]
    assert written == [[8, 19], [2, 6]] and "ignoring corrupt" not in out


def test_fine_tuning_that_is_killed_resumes_from_its_last_epoch(python, mice, cloth):
    for shot in mice.shots():
        mice.save(replace(shot, confirmed=True))
    words = ("-c", DIES_IN_THE_SECOND_EPOCH, "train", "--json", "--threads", 1)
    (start,) = map(json.loads, python(*words, "--pictures", 32, status=9).stdout.splitlines())
    assert start.items() >= {"stage": "start", "device": "cpu", "learnt": 7, "held_out": 3}.items()
    assert unfinished() == latest()
    news = [json.loads(line) for line in python(*words, "--resume").stdout.splitlines()]
    assert [(each["stage"], each.get("done")) for each in news] == [
        ("start", None),
        ("training", 2),
        ("scoring", None),
        ("done", None),
    ]
    assert news[-1]["new"]["found"] >= 6 and not news[-1]["adopted"] and unfinished() is None
    picture = cloth.paint(*cloth.layout(20))
    before, after = (
        Detector(path).boxes(picture, 0.2) for path in (shipped("detector"), latest() / "model.onnx")
    )
    assert max(overlap(box, after[0][0]) for box, _ in before) > 0.8 and before[0][1] != after[0][1]


def test_a_stock_yolo_learns_a_class_for_each_card_and_we_decode_it_as_ultralytics_does(
    python, mice, cloth, tmp_path
):
    words = ("train", "mice", "--per-card", "--deck", "mice", "--size", 96, "--pictures", 8, "--threads", 1)
    done = python("-m", "ui", *words, "-o", "O'Brien")
    (tmp_path / "O'Brien").rename(tmp_path / "run")
    assert (
        done.stderr.startswith("Training on cpu, for about")
        and "100%" in done.stderr
        and "Not adopted" in done.stdout
    )
    ours = Yolo(tmp_path / "run" / "model.onnx")
    assert ours.names[:7] == [*mice.classes, "detective"] and len(ours.names) == 14
    write_picture(tmp_path / "table.png", picture := cloth.paint(*cloth.layout(20)))
    corners, confidence, name = json.loads(python("-c", THEIR_BOXES, "run/model.pt").stdout.splitlines()[-1])
    guesses = ours.guesses(picture, 0)
    assert guesses[0].classes[0][1] == pytest.approx(confidence, rel=0.01)
    twin = max(guesses, key=lambda guess: overlap(guess.quad + 0.5, np.array(corners)))
    assert overlap(twin.quad + 0.5, np.array(corners)) > 0.9 and name in ours.names


def test_a_checkpoint_is_converted_once_and_then_runs_without_the_extra(cloth, monkeypatch):
    checkpoint = shipped("detector").with_suffix(".pt")
    first = converted(checkpoint)
    monkeypatch.setattr("tableref.tuning.converting.find_spec", lambda _: None)
    assert converted(checkpoint) == first
    assert len(eyes(None, checkpoint)[0].find(cloth.paint(*cloth.layout(0)))) == 3


def test_the_code_in_a_checkpoint_is_never_run(python, mice, tmp_path):
    class LeavesAMark:
        def __reduce__(self):
            return open, (str(tmp_path / "mark"), "w")

    (tmp_path / "theirs.pt").write_bytes(pickle.dumps(LeavesAMark(), 2))
    for words in (("detect", "a.jpg", "--model"), ("train", "mice", "--weights")):
        assert "holds code" in python("-m", "ui", *words, "theirs.pt", status=2).stderr
    assert not (tmp_path / "mark").exists()
