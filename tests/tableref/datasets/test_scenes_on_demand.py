import numpy as np
import pytest
import yaml

from tableref.datasets.dataset import open_dataset
from tableref.datasets.scenes import make_scenes
from tableref.datasets.splits import split_up
from tableref.eyes import eyes
from tableref.tuning.holding_out import to_judge_on, to_learn
from vision.geometry import card_size, overlap
from vision.pictures import write_picture


@pytest.fixture
def table(cloth, tmp_path):
    write_picture(tmp_path / "table.png", cloth.paint(("chef", 240, 135, 20)))
    return tmp_path / "table.png"


def test_every_card_in_a_scene_has_its_label_at_the_size_of_the_photographed_one(table):
    dataset, (finder, namer) = make_scenes("mice", [table], 8, "scenes", seed=1), eyes("mice")
    read, lengths = [], []
    for shot in dataset.shots():
        picture = dataset.picture(shot)
        lengths += [card_size(label.quad)[1] for label in shot.labels]
        read += [(it.name, namer.name(picture, it.quad).name) for it in shot.labels if it.covered < 0.02]
        for card in finder.find(picture, 107):
            if card.covered < 0.1 and namer.name(picture, card.quad).name:
                assert max(overlap(card.quad, label.quad) for label in shot.labels) > 0.7
    assert len(read) > 10 and np.mean([name == said for name, said in read]) > 0.8
    assert 80 < np.median(lengths) < 140  # The photo is enlarged by a third.


@pytest.mark.parametrize("format", ["yolo-obb", "yolo", "coco", "crops"])
def test_one_command_exports_scenes_and_none_is_for_validation(tableref, table, tmp_path, format):
    out = tmp_path / "out"
    tableref("dataset", "scenes", table, "--deck", "mice", "--frames", 4, "-o", out, "--format", format)
    assert {"train"} == {part for it in out.rglob("*.jpg") for part in it.parts} & {"train", "val", "test"}
    assert "4 frames are synthetic" in (out / "README.md").read_text(encoding="utf-8")
    if "yolo" in format:
        assert not list((out / yaml.safe_load((out / "data.yaml").read_bytes())["val"]).iterdir())
    if format != "crops":
        tableref("dataset", "import", out)
        assert [shot.synthetic for shot in open_dataset("out").shots()] == [True] * 4


def test_among_real_frames_scenes_are_only_learnt_from(mice, table):
    before = split_up(mice.shots())
    shots = make_scenes("mice", [table], 5, "mice").shots()
    scenes = {shot.id: "train" for shot in shots if shot.synthetic}
    assert len(scenes) == 5 and split_up(shots) == before | scenes
    assert {shot.id for shot in to_learn(shots)} >= scenes.keys() and to_judge_on(shots, []) == []
    assert len(make_scenes("mice", [table], 2, "mice").shots()) == 17
