import json
import sys

import pytest

from tableref.tuning.runs import Plan, Run
from ui.cli import build_parser
from ui.datasets import training_page, training_run
from ui.window.language import plain
from vision.adopted import adopt, adoptions
from vision.networks import shipped

START = {"stage": "start", "device": "cpu", "seconds": 400, "held_out": 12}
HALFWAY = {"stage": "training", "done": 5, "total": 10, "seconds_left": 170}
OLD = {"cards": 50, "found": 41, "extra": 3, "taught": 0, "right": 0, "wrong": 0}
DONE = {"stage": "done", "model": "model.onnx", "old": OLD, "new": OLD | {"found": 49}, "adopted": True}


@pytest.fixture
def trainer(frames, reviewer, monkeypatch, tmp_path):
    """Starts a run with a stand-in for the command, which prints these lines and then does `then`."""
    monkeypatch.setattr(training_page, "missing_extra", lambda: None)

    def start(*lines, then=""):
        printed = "\n".join(["a library's own line", *map(json.dumps, lines)])
        noted = f"open({str(tmp_path / 'asked')!r}, 'w').write(json.dumps(sys.argv[1:]))"
        script = f"import json, sys, time; {noted}; print({printed!r}, flush=True); {then}"
        monkeypatch.setattr(training_run, "COMMAND", (sys.executable, "-c", script, "train"))
        user = reviewer()
        user.turn_to("Train")
        return user, user.dialog.training_page

    return start


def until(user, page, words):
    user.qtbot.waitUntil(lambda: words in plain(page.stage.text()), timeout=60_000)


def test_a_run_shows_its_scores_and_the_command_knows_its_arguments(trainer, tmp_path):
    user, page = trainer(START, HALFWAY, DONE)
    user.click(page.per_card_tile)
    page.deck_box.setFocus()
    user.press("Home", "Down")
    user.click(page.start_button)
    until(user, page, "is now in use")
    assert [page.scores.itemAtPosition(2, place).widget().text() for place in range(3)] == [
        "Found",
        "41",
        "49",
    ]
    asked = build_parser().parse_args(json.loads((tmp_path / "asked").read_text()))
    assert (asked.sets, asked.per_card, asked.deck) == (["Friday"], True, "critters")


def test_a_run_is_watched_stopped_and_resumed(trainer, answer, tmp_path):
    user, page = trainer(START, HALFWAY, then="time.sleep(600)")
    user.click(page.start_button)
    until(user, page, "Training… Minutes left: 3.")
    assert (plain(page.notes.text()), page.bar.value()) == ("Device: cpu. Expected minutes: 7.", 5)
    Run.begin(Plan(["Friday"], False, 10, 0.1), None)
    user.click(page.stop_button)
    user.click(page.resume_button)
    until(user, page, "Training…")
    assert json.loads((tmp_path / "asked").read_text()) == ["train", "--resume"]
    answer("Close")
    user.dialog.close()
    assert not page.run.running


def test_a_failed_run_gives_its_cause(trainer):
    user, page = trainer(then="sys.exit('tableref: no frames to learn from')")
    user.click(page.start_button)
    until(user, page, "Training failed: no frames to learn from")
    assert page.start_button.isEnabled()


def test_without_the_extra_it_says_what_to_install(frames, reviewer, monkeypatch):
    monkeypatch.setattr(training_page, "missing_extra", lambda: "missing")
    page = reviewer().dialog.training_page
    assert ("[train]" in page.notes.text(), page.start_button.isEnabled()) == (True, False)


def test_going_back_undoes_an_adoption(reviewer, answer):
    adopt(shipped("detector"))
    user = reviewer()
    user.turn_to("Models")
    page = user.dialog.models_page
    assert page.trained.text() == "A detector: in use"
    answer("Go back one model")
    user.click(page.back_button)
    assert (adoptions(), page.back_button.isEnabled()) == ([], False)


def test_a_model_file_is_tried_before_it_is_chosen(reviewer, choose, tmp_path):
    user = reviewer()
    user.turn_to("Models")
    page = user.dialog.models_page
    (tmp_path / "broken.onnx").write_text("damaged")
    for path, chosen in ((tmp_path / "broken.onnx", None), (shipped("detector"), shipped("detector"))):
        choose(path)
        user.click(page.choose_button)
        assert (user.dialog.model, "Nothing was changed" in user.told) == (chosen, chosen is None)
    user.click(page.drop_button)
    assert user.dialog.model is None
