import json
import shutil
from dataclasses import replace

import pytest

from tableref.datasets.dataset import open_dataset
from tableref.evaluation.scoring import Score
from tableref.eyes import eyes
from tableref.training.scenes.material import Material
from tableref.tuning.deck_scenes import DeckScenes
from tableref.tuning.holding_out import to_judge_on, to_learn
from tableref.tuning.judging import cannot_referee, is_better
from tableref.tuning.planning import settled
from tableref.tuning.runs import Plan, Run, unfinished
from tableref.tuning.tiles import MixedScenes
from vision.adopted import adoptions
from vision.decks import open_deck
from vision.detector import Detector
from vision.networks import shipped

FORMAT_1 = """{"format": 1, "plan": {"sets": ["mice"], "per_card": false, "pictures": 16000,
"learning_rate": 0.001, "deck": null, "scenes": true, "weights": null, "material": null, "size": 640,
"seed": 0, "device": "cpu", "threads": null, "learnt": ["0a"]}}"""


def confirm(dataset, shots):
    for shot in shots:
        dataset.save(replace(shot, confirmed=True))


@pytest.fixture
def finished(mice):
    """A run that learnt from two frames, and whose result is the shipped detector."""
    run = Run.begin(Plan(["mice"], False, 16, 0.001, learnt=[shot.id for shot in mice.shots()[:2]]), None)
    assert unfinished() == run.folder
    shutil.copyfile(shipped("detector"), run.model)
    return run


def score(tableref):
    return json.loads(tableref("train", "--score", "--json")[1].splitlines()[-1])


def test_only_a_better_model_is_adopted_and_one_can_go_back(tableref, mice, finished, monkeypatch):
    assert "confirm more frames" in score(tableref)["why"] and unfinished() is None
    confirm(mice, mice.shots())
    same = score(tableref)
    assert same["old"] == same["new"] and (same["new"]["cards"], same["adopted"], adoptions()) == (
        23,
        False,
        [],
    )

    def weakened(path):
        finder = eyes(None, path)[0]
        finder.detector.boxes = finder.detector.boxes if path == finished.model else lambda *_: []
        return finder

    monkeypatch.setattr("tableref.tuning.judging.finder_with", weakened)
    assert "Adopted" in tableref("train", "--score")[1]
    assert adoptions()[0].path.read_bytes() == finished.model.read_bytes()
    assert Detector().network is Detector(adoptions()[0].path).network
    assert "shipped" in tableref("train", "--go-back")[1] and not adoptions()


def test_no_gain_makes_up_for_a_wrong_name():
    old = Score(found=80, extra=5, right=70, wrong=1)
    assert is_better(replace(old, extra=4), old) and not is_better(old, old)
    assert not is_better(Score(found=100, right=98, wrong=2), old)


def test_a_yolo_that_never_saw_some_of_the_deck_does_not_referee_it(mice):
    run = Run.begin(settled(Plan([], True, 16, 0.001)), None)
    assert (run.plan.deck, run.plan.scenes) == ("mice", False)
    assert "never seen 8 of the deck's cards" in cannot_referee(run, "mice")


def test_it_is_judged_on_confirmed_frames_that_are_no_twins_of_those_it_learnt(mice, cloth):
    cloth.keep("mice", cloth.layout(0), 20, confirmed=True)
    confirm(mice, mice.shots()[8:10])
    learnt = {shot.id for shot in to_learn(mice.shots())}
    assert [shot.t for shot in to_judge_on(mice.shots(), learnt)] == [8, 9]


def test_some_confirmed_frames_are_held_out_wherever_they_are(mice):
    confirm(mice, mice.shots()[:4])
    learnt = {shot.id for shot in to_learn(mice.shots())}
    assert [shot.t for shot in to_judge_on(mice.shots(), learnt)] == [2, 3] and len(learnt) == 8


def test_held_frames_are_never_learnt_nor_unnamed_cards_by_name(mice):
    held, unnamed, *_ = mice.shots()
    mice.save(replace(held, patches=(held.labels[0].corners,)))
    mice.save(replace(unnamed, labels=(replace(unnamed.labels[0], name=None),)))
    finding, naming = (set(settled(Plan([], per_card, 16, 0.001)).learnt) for per_card in (False, True))
    assert held.id not in finding | naming and unnamed.id in finding - naming


def share_named(cards):
    namer = eyes("mice")[1]
    guesses = [namer.name(picture, quad).likely[0] == name for picture, quad, name in cards]
    assert len(guesses) >= 8
    return sum(guesses) / len(guesses)


def test_labels_stay_on_their_cards_in_scenes_cut_from_collected_frames(cloth):
    shot = cloth.keep("set", [("chef", 150, 130, 10), ("chef", 320, 140, -20)], 0)
    scenes = MixedScenes([(dataset := open_dataset("set"), shot)], Material(), 0, stock=1)
    tiles = [scenes.tile(dataset, shot) for _ in range(14)]
    whole = [
        (tile.picture, quad, "chef")
        for tile in tiles
        for quad, shown in zip(tile.quads, tile.shown, strict=True)
        if shown > 0.85
    ]
    assert share_named(whole) > 0.85


def test_generated_scenes_of_a_deck_have_its_names():
    scenes = DeckScenes(open_deck("mice"), Material(), 0, stock=4)
    sheets = [scenes.sheet("a", 1) for _ in range(25)]
    assert (
        share_named(
            [(picture, shot.labels[-1].quad, shot.labels[-1].name) for picture, shot in sheets if shot.labels]
        )
        > 0.4
    )


def test_a_plan_of_format_1_opens_and_a_newer_one_is_refused(tableref, tmp_path):
    (tmp_path / "plan.json").write_text(FORMAT_1)
    assert Run.open(tmp_path).plan == Plan(["mice"], False, 16000, 0.001, learnt=["0a"])
    (tmp_path / "plan.json").write_text('{"format": 2}')
    assert "update" in tableref("train", "--score", "-o", tmp_path)[2]


def test_without_the_extra_it_says_what_to_install(tableref, monkeypatch):
    monkeypatch.setattr("tableref.tuning.converting.find_spec", lambda _: None)
    status, _, err = tableref("train")
    assert (status, err.count("\n")) == (2, 1) and "[train]" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "no dataset to train on"),
        (["mice"], "unknown dataset"),
        (["--deck", "mice"], "--per-card"),
        (["--per-card", "--deck", "mice", "--weights", "gone.pt"], "no such file"),
        (["--resume"], "no training run"),
        (["--go-back"], "nothing to go back to"),
    ],
)
def test_what_cannot_be_trained_gets_one_line(tableref, monkeypatch, words, cause):
    monkeypatch.setattr("tableref.tuning.converting.find_spec", lambda _: True)
    status, _, err = tableref("train", *words)
    assert (status, err.count("\n")) == (2, 1) and cause in err
