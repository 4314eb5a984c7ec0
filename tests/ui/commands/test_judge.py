import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

RECORD = """\
{"format": 1, "game": "moth", "players": ["North", "East", "South"], "options": {"rounds": 1}}
{"t": 0.4, "event": "flip", "card": "number-2"}
{"t": 3.1, "event": "discard", "player": "North", "card": "mosquito-4"}
{"t": 3.9, "event": "slap", "times": {"North": 3.61, "East": 3.55, "South": 3.74}, "margin": 0.02}
{"t": 6.0, "event": "discard", "player": "East", "card": "number-3"}
"""
VERDICT = {
    "fouls": [{"index": 3, "foul": "wrong-value", "player": "East"}],
    "scores": {"North": 0, "East": 0, "South": 0},
    "turn": ["East"],
    "over": False,
    "winners": [],
    "guard": "North",
    "hands": {"North": 6, "East": 7, "South": 10},
    "slaps": [{"index": 2, "slowest": "South"}],
}


@pytest.fixture
def judge(tableref, tmp_path):
    def run(content, *flags):
        (tmp_path / "match.jsonl").write_text(content, encoding="utf-8")
        return tableref("judge", tmp_path / "match.jsonl", *flags)

    return run


def with_deck(deck):
    return RECORD.replace('"options"', f'"deck": "{deck}", "options"')


def test_fouls_are_not_errors(judge):
    status, out, err = judge(RECORD, "--json")
    assert (status, json.loads(out), err) == (0, VERDICT, "")


def test_people_get_each_call_with_its_repair(judge):
    lines = judge(RECORD)[1].splitlines()
    assert "Foul, wrong-value by East: East, take number-3 back: it must be higher than 4." in lines[-4]
    assert lines[-3:] == ["Events: 4. Fouls: 1.", "Scores: North 0, East 0, South 0", "To play: East."]


def test_a_bad_record_prints_nothing_but_one_line(judge, tmp_path):
    status, out, err = judge(RECORD + '{"event": "draw", "player": "Suoth"}', "--json")
    cause = "line 6: player: unknown player 'Suoth': did you mean 'South'?"
    assert (status, out, err) == (2, "", f"tableref: {tmp_path / 'match.jsonl'}: {cause}\n")


def test_a_missing_record_is_named(tableref, tmp_path):
    status, _, err = tableref("judge", tmp_path / "gone.jsonl")
    assert (status, err.count("\n"), "gone.jsonl" in err) == (2, 1, True)


def test_the_animal_deck_is_refused_for_moth_with_the_reason(judge):
    status, _, err = judge(with_deck("critters"))
    assert (status, "no values and no moth" in err) == (2, True)


def test_a_record_with_a_deck_from_another_machine_is_judged_by_its_names(judge):
    status, out, err = judge(with_deck("motth"), "--json")
    assert (status, json.loads(out)) == (0, VERDICT)
    assert "no deck named 'motth' is installed (did you mean 'moth'?)" in err


def test_it_reads_standard_input_and_loads_neither_qt_nor_a_model():
    program = "import sys; from ui.cli import main; main(['judge', '-', '--json']); print(*sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", program], input=RECORD, capture_output=True, text=True, check=True
    )
    result, modules = ran.stdout.splitlines()
    assert json.loads(result) == VERDICT
    assert not {"PySide6", "onnxruntime", "openvino", "cv2", "numpy", "torch"} & set(modules.split())


def test_the_manuals_example_is_true(judge):
    manual = (Path(__file__).parents[3] / "docs/record.md").read_text(encoding="utf-8")
    record, verdict = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    assert json.loads(judge(record, "--json")[1]) == json.loads(verdict)
