"""Seeded YOLO sets must read here as Ultralytics reads them. It runs apart, as it changes the process."""

import json
import subprocess
import sys
from importlib.util import find_spec
from itertools import product

import cv2
import numpy as np
import pytest
import yaml

from tableref.datasets.exporting import export
from tableref.datasets.labelled import labelled_set
from vision.pictures import write_picture

pytestmark = pytest.mark.skipif(not find_spec("ultralytics"), reason="the train extra is not installed")

THEIR_READING = """
import json, sys
from pathlib import Path
from tableref.training.offline import keep_offline
keep_offline(Path.cwd())
from torchvision.datasets import ImageFolder
from ultralytics.data.dataset import YOLODataset
from ultralytics.data.utils import check_det_dataset
read = {}
for file, task in json.loads(sys.argv[1]).items():
    data, read[file] = check_det_dataset(file, autodownload=False), {}
    for split in ("train", "val", "test"):
        for each in YOLODataset(data[split], data=data, task=task, augment=False).labels:
            boxes = [[x - w / 2, y - h / 2, x + w / 2, y + h / 2] for x, y, w, h in each["bboxes"].tolist()]
            points = each["keypoints"][..., :2] if task == "pose" else each["segments"]
            names = [data["names"][int(number)] for number in each["cls"].ravel()]
            read[file][each["im_file"]] = [split, names, boxes, [it.tolist() for it in points]]
read["crops"] = sum(len(ImageFolder(split)) for split in Path("crops").iterdir() if split.is_dir())
Path("read.json").write_text(json.dumps(read))
"""
LAYOUTS = {  # Where a split's pictures lie, and what the description says of it.
    "ultralytics": ("images/{split}", "images/{split}"),
    "roboflow": ("{split}/images", "../{split}/images"),
    "lists": ("images/all", "{split}.txt"),
    "nested": ("images/{split}/images/day.1", ["images/{split}"]),
}


def line_of(dice, task, size):
    turn = dice.uniform(0, 180) * (task != "detect")
    corners = cv2.boxPoints((dice.uniform(0.4, 0.6, 2) * size, dice.uniform(20, 40, 2), turn)) / size
    box = [*corners.mean(axis=0), *np.ptp(corners, axis=0)]
    numbers = {"detect": box, "pose": [*box, *np.column_stack([corners, [2, 1, 2, 2]]).ravel()]}
    return " ".join(f"{it:.6g}" for it in [dice.integers(3), *numbers.get(task, corners.ravel())])


def generate(folder, dice, task, pictures, said):
    names = [str(name) for name in dice.permutation(["AS", "10", "no", "مورچه", "two words"])[:3]]
    fields = {"names": dict(enumerate(names)) if dice.random() < 0.5 else names}
    fields |= {"kpt_shape": [4, 3]} if task == "pose" else {}
    # The folders' names say nothing of the split.
    for split, called in zip(("train", "val", "test"), dice.permutation(["train", "val", "x"]), strict=True):
        fields[split] = json.loads(json.dumps(said).replace("{split}", called))
        files = [f"{pictures.format(split=called)}/{called}.{number}.jpg" for number in range(3)]
        for file in files:
            size = dice.integers(80, 140, 2)
            picture, text = folder / file, folder / "labels".join(file.rsplit("images", 1))
            for path in (picture, text):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_picture(picture, np.full((*size[::-1], 3), dice.integers(255), np.uint8))
            lines = [line_of(dice, task, size) for _ in range(dice.integers(file == files[0], 4))]
            text.with_suffix(".txt").write_text("\n".join(lines))
        (folder / f"{called}.txt").write_text("".join(f"./{file}\n" for file in files[:2]))
    (folder / "cards.yaml").write_text(yaml.safe_dump(fields))
    return folder / "cards.yaml"


def test_generated_sets_read_as_ultralytics_reads_them_and_torchvision_takes_our_crops(mice, tmp_path):
    dice = np.random.default_rng(0)
    tasks = {
        generate(tmp_path / f"{task}-{layout}", dice, task, *LAYOUTS[layout]): task
        for task, layout in product(("detect", "obb", "segment", "pose"), LAYOUTS)
    }
    export(mice, tmp_path / "crops", "crops")
    given = json.dumps({str(file): task for file, task in tasks.items()})
    done = subprocess.run([sys.executable, "-c", THEIR_READING, given], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr[-2000:]
    read = json.loads((tmp_path / "read.json").read_text())
    assert read["crops"] == 29
    for file in tasks:
        with labelled_set(file) as ours:
            assert set(map(str, ours.frames)) == set(read[str(file)])
            for path, shot in ours.frames.items():
                split, names, boxes, points = read[str(file)][str(path)]
                assert (shot.split, [label.name for label in shot.labels]) == (split, names)
                corners = [np.divide(label.corners, (shot.width, shot.height)) for label in shot.labels]
                assert np.allclose([[*it.min(axis=0), *it.max(axis=0)] for it in corners], boxes, atol=1e-3)
                assert not points or np.allclose(corners, points, atol=1e-3)
