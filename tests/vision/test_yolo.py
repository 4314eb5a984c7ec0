"""Models that answer the same whatever they see, in each layout that Ultralytics exports."""

import json

import cv2
import numpy as np
import pytest

from tableref.eyes import eyes
from vision.adopted import adopt
from vision.decks import open_deck
from vision.geometry import overlap
from vision.networks import shipped
from vision.pictures import write_picture
from vision.types import Frame
from vision.watching import Watcher

onnx = pytest.importorskip("onnx", reason="the train extra is not installed")

NAMES = ("SKIER", "hero", "joker")
# In the 320 × 320 that the model sees, a picture of 640 × 360 is halved and lies 70 from the top.
LEFT, RIGHT, BARE = (68, 145, 36, 50), (218, 165, 36, 50), (150, 220, 36, 50)
CELLS = [(LEFT, (0.9, 0.1, 0)), (LEFT, (0, 0.6, 0)), (RIGHT, (0, 0.45, 0.4)), (BARE, (0.1, 0, 0))]


def model(path, task="obb", chooses=False, names=NAMES):
    angle = [0] * (task == "obb")
    if chooses:
        rows = [
            [
                *((x, y, w, h) if angle else (x - w / 2, y - h / 2, x + w / 2, y + h / 2)),
                max(s),
                np.argmax(s),
                *angle,
            ]
            for (x, y, w, h), s in CELLS
        ]
    else:
        rows = np.transpose([[*box, *scores[: len(names)], *angle] for box, scores in CELLS])
    answer, make = onnx.numpy_helper.from_array(np.array([rows], np.float32)), onnx.helper
    graph = make.make_graph(
        [make.make_node("Constant", [], ["output0"], value=answer)],
        "yolo",
        [make.make_tensor_value_info("images", onnx.TensorProto.FLOAT, (1, 3, 320, 320))],
        [make.make_tensor_value_info("output0", onnx.TensorProto.FLOAT, answer.dims)],
    )
    made = make.make_model(graph, ir_version=8, opset_imports=[make.make_opsetid("", 17)])
    facts = {
        "names": dict(enumerate(names)),
        "imgsz": [320, 320],
        "stride": 32,
        "task": task,
        "end2end": chooses,
    }
    make.set_model_props(made, {key: str(fact) for key, fact in facts.items()})
    onnx.save(made, path)
    return path


@pytest.fixture
def table(tmp_path):
    picture = np.full((360, 640, 3), (60, 100, 45), np.uint8)
    for name, x, y in (("chef", 100, 100), ("king", 400, 140)):
        face = open_deck("mice").picture(name)
        picture[y : y + 100, x : x + 72] = cv2.resize(face, (72, 100), interpolation=cv2.INTER_AREA)
    write_picture(tmp_path / "table.png", picture)
    return picture


def detected(tableref, tmp_path, *words):
    cards = json.loads(tableref("detect", tmp_path / "table.png", "--json", *words)[1])["cards"]
    return sorted(cards, key=lambda card: card["quad"][0][0])


@pytest.mark.parametrize("task", ["obb", "detect"])
@pytest.mark.parametrize("chooses", [False, True])
def test_a_yolo_finds_and_names_in_place_of_ours(tableref, table, tmp_path, task, chooses):
    left, right = detected(tableref, tmp_path, "--model", model(tmp_path / "m.onnx", task, chooses))
    assert (left["name"], right["name"]) == ("SKIER", None)
    assert overlap(left["quad"], [(100, 100), (172, 100), (172, 200), (100, 200)]) > 0.9


def test_an_adopted_yolo_referees_its_deck_in_the_decks_spelling(table, tmp_path):
    adopt(model(tmp_path / "m.onnx"), "mice")
    finder, namer = eyes("mice")
    watcher = Watcher({"North": (0.5, 0)}, namer, finder)
    for step in range(15):
        watcher.step(Frame(step / 10, table.copy()))
    assert "skier" in {card.name for card in watcher.cards} <= {"skier", None}


def test_a_yolo_of_one_class_only_finds(tableref, table, tmp_path):
    words = ("--deck", "mice", "--model")
    assert [
        card["name"]
        for card in detected(tableref, tmp_path, *words, model(tmp_path / "m.onnx", names=["card"]))
    ] == ["chef"]
    assert [card["name"] for card in detected(tableref, tmp_path, *words, shipped("detector"))] == [
        "chef",
        "king",
    ]


def test_a_model_that_cannot_be_used_gets_one_line(tableref, table, tmp_path, monkeypatch):
    monkeypatch.setattr("tableref.tuning.converting.find_spec", lambda _: None)
    for name in ("junk.onnx", "junk.pt"):
        (tmp_path / name).write_text("words")
    causes = {
        tmp_path / "junk.onnx": "damaged",
        tmp_path / "junk.pt": 'pip install ".[train]"',
        shipped("matcher"): "lists no classes",
        model(tmp_path / "pose.onnx", "pose"): "task is pose",
        model(tmp_path / "zoo.onnx", names=["cat", "dog"]): "none of its classes",
    }
    for path, cause in causes.items():
        status, _, err = tableref("detect", tmp_path / "table.png", "--deck", "mice", "--model", path)
        assert (status, err.count("\n")) == (2, 1) and cause in err and path.name in err
