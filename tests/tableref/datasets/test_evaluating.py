import json
from dataclasses import replace

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from tableref.datasets.exporting import export
from tableref.datasets.shots import Reason
from tableref.tuning.runs import Plan, Run
from vision.adopted import adopt
from vision.networks import shipped


def confirm(dataset, count=None):
    return [dataset.save(replace(shot, confirmed=True)) for shot in dataset.shots()[:count]]


def scores(tableref, *words):
    return json.loads(tableref("evaluate", *words, "--json")[1])["all"]


def test_a_models_own_labels_and_synthetic_frames_are_not_scored(tableref, mice):
    status, _, err = tableref("evaluate", "mice")
    assert status == 2 and "left out 10 not confirmed" in err
    mice.save(replace(confirm(mice, 3)[0], reason=Reason.SYNTHETIC))
    figures = scores(tableref, "mice")
    assert (figures["photos"], figures["right"]) == (2, 6)
    assert figures["left_out"] == {"synthetic": 1, "unconfirmed": 7}


def other_weights(path):
    """The shipped detector in a file of its own: this appends a producer's name."""
    path.write_bytes(shipped("detector").read_bytes() + b"\x12\x02me")
    return path


def test_what_a_model_learnt_from_is_not_scored(tableref, mice, tmp_path):
    learnt = [shot.id for shot in confirm(mice, 4)[:3]]
    run = Run.begin(Plan(["mice"], False, 1, 0.1, learnt=learnt), None)
    adopt(other_weights(run.model))
    export(mice, tmp_path / "out", "yolo")
    (tmp_path / "out" / "labels.json").unlink()
    assert scores(tableref, "mice")["left_out"] == {"learnt": 3, "unconfirmed": 6}
    assert scores(tableref, tmp_path / "out", "--model", run.model)["left_out"] == {"learnt": 3}


def test_another_programs_model_is_not_scored_on_what_was_exported_for_training(tableref, mice, tmp_path):
    confirm(mice)
    export(mice, tmp_path / "out.zip", "coco")
    for source in ("mice", tmp_path / "out.zip"):
        figures = scores(tableref, source, "--model", other_weights(tmp_path / "theirs.onnx"))
        assert (figures["photos"], figures["left_out"]) == (3, {"training": 7})


@pytest.mark.parametrize("by_name", [False, True])
def test_the_figures_are_those_that_pycocotools_gives_for_what_detect_prints(
    tableref, mice, tmp_path, by_name
):
    dice = np.random.default_rng(0)
    for shot in mice.shots()[5:]:
        mice.remove(shot)
    for shot in mice.shots():  # Loose labels, a wrong name, and a card with no label.
        labels = [
            replace(it, corners=tuple(map(tuple, dice.normal(0, 5, 2) + it.corners))) for it in shot.labels
        ]
        labels = [replace(labels[0], name="king"), *labels[1 : 2 + int(shot.t) % 2]]
        mice.save(replace(shot, labels=tuple(labels), confirmed=True, split="val"))
    for shot in mice.shots()[:1]:
        mice.save(replace(shot, split="train"))
    export(mice, tmp_path / "out", "coco")
    file = tmp_path / "out" / "annotations" / "instances_val.json"
    ours = scores(tableref, file, "--deck", "mice")
    detections = []
    for image in json.loads(file.read_text())["images"]:
        said = tableref("detect", tmp_path / "out" / image["file_name"], "--deck", "mice", "--json")[1]
        for card in json.loads(said)["cards"]:
            box = [*np.min(card["quad"], axis=0), *np.ptp(card["quad"], axis=0)]
            kind = mice.classes.index(card["name"]) + 1
            detections.append(
                {"image_id": image["id"], "category_id": kind, "bbox": box, "score": card["confidence"]}
            )
    theirs = COCOeval(truth := COCO(file), truth.loadRes(detections), "bbox")
    theirs.params.useCats = by_name
    for step in (theirs.evaluate, theirs.accumulate, theirs.summarize):
        step()
    ours = ours["by_name"] if by_name else ours
    assert 0.1 < ours["map50_95"] < ours["map50"] < 1
    assert (ours["map50_95"], ours["map50"]) == pytest.approx(theirs.stats[:2], abs=0.01)
    right = sum(
        (each["gtMatches"][0] > 0).sum() for each in theirs.evalImgs if each and each["aRng"] == [0, 1e10]
    )
    assert (ours["precision"], ours["recall"]) == pytest.approx(
        (right / len(detections), right / len(truth.anns)), abs=1e-4
    )
