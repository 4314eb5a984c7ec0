import json
from dataclasses import replace

import pytest

from tableref import simulator


def test_the_headless_demo_prints_a_record_of_what_it_saw_and_leaves_nothing(tableref, monkeypatch, home):
    def first_seconds(game, seed):
        asked.append((game, seed))
        clip = simulator.slap_clip(seed, players=3)
        press = {"t": clip.seconds - 0.1, "event": "adjust", "player": next(iter(clip.table.seats)), "by": 1}
        return replace(clip, presses=(press,))

    asked = []
    monkeypatch.setattr(simulator, "simulate", first_seconds)
    status, printed, errors = tableref("demo", "--game", "Moth", "--seed", 2, "--headless", "--json")
    header, *events = map(json.loads, printed.splitlines())
    assert (status, errors, asked, header["game"]) == (0, "", [("moth", 2)], "moth")
    assert {"flip", "adjust"} <= {event["event"] for event in events}
    assert not home.exists()


@pytest.mark.parametrize(
    ("words", "line"), [(("--game", "mouth"), "did you mean 'moth'?"), (("--seed", "-1"), "at least 0")]
)
def test_a_bad_choice_gets_one_line(tableref, words, line):
    status, printed, errors = tableref("demo", "--headless", *words)
    assert (status, printed, errors.count("\n"), line in errors) == (2, "", 1, True)
