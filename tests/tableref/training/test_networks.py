"""A few real steps of training for each network. Each runs apart, as Ultralytics changes the process."""

import json
import os
import subprocess
import sys
from importlib.resources import files
from importlib.util import find_spec

import cv2
import numpy as np
import pytest

from tableref.simulator import slap_clip
from tableref.training.scenes.material import Material
from tableref.training.scenes.scene import Scenes
from vision.detector import Detector
from vision.geometry import overlap
from vision.networks import Network, shipped
from vision.perception.hands import features
from vision.pictures import write_picture

pytestmark = pytest.mark.skipif(not find_spec("ultralytics"), reason="the train extra is not installed")

THEIR_BOXES = """
import json, sys
from pathlib import Path
from tableref.training.offline import keep_offline
keep_offline(Path(sys.argv[1]).parent)
from ultralytics import YOLO
boxes = YOLO(sys.argv[1]).predict(sys.argv[2], imgsz=512, conf=0.4, verbose=False)[0].obb
print(json.dumps(list(zip(boxes.xyxyxyxy.tolist(), boxes.conf.tolist()))))
"""


def python(*words):
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    done = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def train(network, folder, pictures):
    start = files("tableref_models") / f"{network}.pt"
    flags = ["--pictures", pictures, "--weights", start, "--learning-rate", 1e-4, "--threads", 1]
    python("-m", "ui", "train", "--network", network, "-o", folder, *flags)
    assert (folder / f"{network}.onnx").read_bytes() != shipped(network).read_bytes()
    return folder / f"{network}.onnx"


def test_a_detector_trains_and_exports_and_we_decode_it_as_ultralytics_does(tmp_path, monkeypatch):
    monkeypatch.setattr("vision.detector.SAME_BOX", 1.0)  # Of overlapping boxes, each keeps its own choice.
    model = train("detector", tmp_path, 48)
    scenes = Scenes(Material(), 5, stock=6)
    picture = cv2.vconcat([cv2.hconcat([scenes.make().picture for _ in range(2)]) for _ in range(2)])
    write_picture(tmp_path / "table.png", picture)
    theirs = json.loads(
        python("-c", THEIR_BOXES, tmp_path / "detector.pt", tmp_path / "table.png").splitlines()[-1]
    )
    ours = Detector(model).boxes(picture, 0.35)
    assert len(theirs) >= 5
    for corners, confidence in theirs:
        their_box = np.array(corners, np.float32) - 0.5
        box, sure = max(ours, key=lambda proposal: overlap(proposal[0], their_box))
        assert overlap(box, their_box) > 0.98
        assert sure == pytest.approx(confidence, abs=0.01)


@pytest.mark.parametrize("network", ["outliner", "verifier", "matcher"])
def test_training_goes_on_from_the_shipped_weights(tmp_path, network):
    scenes = Scenes(Material(), 6, stock=6)
    views = np.stack([cv2.resize(scenes.make().picture[:120, :120], (80, 80)) for _ in range(16)])
    if network == "verifier":
        views = Network(shipped("backbone"))(np.stack([cv2.resize(view, (112, 112)) for view in views]))
    before, after = Network(shipped(network))(views), Network(train(network, tmp_path, 150))(views)
    assert np.corrcoef(before.ravel(), after.ravel())[0, 1] > 0.9


def test_the_hand_network_goes_on_from_its_weights_with_rendered_lessons(tmp_path):
    first, second = (it.picture for it in slap_clip(0).film((192, 108)).frames(1.2, 1.26))
    pictures = [cv2.resize(it, (192, 128)) for it in (second, first, first)]
    planes = features(*pictures).transpose(2, 0, 1)[None].astype(np.float32)
    before, after = Network(shipped("hands"))(planes), Network(train("hands", tmp_path, 192))(planes)
    assert np.corrcoef(before.ravel(), after.ravel())[0, 1] > 0.9
