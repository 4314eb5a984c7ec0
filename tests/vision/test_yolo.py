"""Models that answer the same whatever they see, in each layout that Ultralytics exports."""

import json
from itertools import product

import cv2
import numpy as np
import pytest

from referee.cards import Card
from tableref.eyes import eyes
from vision.adopted import adopt
from vision.decks import open_deck
from vision.decks.teaching import teach
from vision.finding import Finder
from vision.geometry import frame_of, overlap
from vision.networks import shipped
from vision.pictures import write_picture
from vision.pipeline import Watcher
from vision.stand_ins import indices_on
from vision.types import Frame
from vision.yolo import Guess

onnx = pytest.importorskip("onnx", reason="the train extra is not installed")

NAMES = ("SKIER", "hero", "joker")
# In the 320 × 320 that the model sees, a picture of 640 × 360 is halved and lies 70 from the top.
LEFT, RIGHT, BARE = (68, 145, 36, 50), (218, 165, 36, 50), (150, 220, 36, 50)
CELLS = [(LEFT, (0.9, 0.1, 0)), (LEFT, (0, 0.6, 0)), (RIGHT, (0, 0.45, 0.4)), (BARE, (0.1, 0, 0))]


def model(path, task="obb", chooses=False, names=NAMES, cells=CELLS):
    angle = [0] * (task == "obb")
    if chooses:
        rows = [
            [
                *((x, y, w, h) if angle else (x - w / 2, y - h / 2, x + w / 2, y + h / 2)),
                max(s),
                np.argmax(s),
                *angle,
            ]
            for (x, y, w, h), s in cells
        ]
    elif task is None:
        rows = [[*box, 0.8, *np.divide(scores, 0.8)] for box, scores in cells]
    else:
        rows = np.transpose([[*box, *scores[: len(names)], *angle] for box, scores in cells])
    answer, make = onnx.numpy_helper.from_array(np.array([rows], np.float32)), onnx.helper
    graph = make.make_graph(
        [make.make_node("Constant", [], ["output0"], value=answer)],
        "yolo",
        [make.make_tensor_value_info("images", onnx.TensorProto.FLOAT, (1, 3, 320, 320))],
        [make.make_tensor_value_info("output0", onnx.TensorProto.FLOAT, answer.dims)],
    )
    made = make.make_model(graph, ir_version=8, opset_imports=[make.make_opsetid("", 17)])
    facts = {"names": dict(enumerate(names)), "stride": 32}
    facts |= {"imgsz": [320, 320], "task": task} if task else {}  # Classic YOLOv5 says neither.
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


@pytest.mark.parametrize(("task", "chooses"), [*product(["obb", "detect"], [False, True]), (None, False)])
def test_a_yolo_finds_and_names_in_place_of_ours(tableref, table, tmp_path, task, chooses):
    left, right = detected(tableref, tmp_path, "--model", model(tmp_path / "m.onnx", task, chooses))
    assert (left["name"], right["name"]) == ("SKIER", None)
    assert overlap(left["quad"], [(100, 100), (172, 100), (172, 200), (100, 200)]) > 0.9


@pytest.mark.parametrize("missed", [False, True])
def test_a_model_of_corner_indices_names_whole_cards_in_the_decks_spelling(
    tableref, table, tmp_path, monkeypatch, missed
):
    if missed:
        monkeypatch.setattr(Finder, "find", lambda *_: [])
    faces = [("AS", open_deck("mice").picture("hero")), ("KH", open_deck("mice").picture("skier"))]
    teach("pack", faces, {"AS": Card("ace"), "KH": Card("king")})
    cells = [
        ((x + 14 * side, y + 18 * side, 6, 10), scores)
        for (x, y, _, _), scores in ((LEFT, (0.9, 0)), (RIGHT, (0, 0.8)))
        for side in (-1, 1)
    ]
    path = model(tmp_path / "m.onnx", "detect", names=("ace_of_spades", "Kh"), cells=cells)
    ace, king = detected(tableref, tmp_path, "--deck", "pack", "--model", path)
    assert (ace["name"], king["name"]) == ("AS", "KH")
    assert overlap(ace["quad"], [(100, 100), (172, 100), (172, 200), (100, 200)]) > 0.9


def test_in_a_fan_each_index_names_its_own_card():
    cards = [frame_of(70, 100) + np.float32((14 * place, 0)) for place in range(3)]
    guesses = [
        Guess(frame_of(8, 16) + card[0] + 4, ((name, 0.9),)) for card, name in zip(cards, "abc", strict=True)
    ]
    assert [indices_on(card, guesses).classes for card in cards] == [((name, 0.9),) for name in "abc"]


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
        tmp_path / "junk.pt": "[train]",
        shipped("matcher"): "lists no classes",
        model(tmp_path / "pose.onnx", "pose"): "task is pose",
        model(tmp_path / "zoo.onnx", names=["cat", "dog"]): "none of its classes",
    }
    for path, cause in causes.items():
        status, _, err = tableref("detect", tmp_path / "table.png", "--deck", "mice", "--model", path)
        assert (status, err.count("\n")) == (2, 1) and cause in err and path.name in err
