"""Whole simulated matches, refereed from their sightings and from their pixels."""

from dataclasses import replace

import pytest

from referee.games import GAMES
from referee.journal import Add
from referee.match import Match
from referee.record import read_header
from tableref.benchmarks import matches
from tableref.benchmarks.agreement import Agreement, Heard, compare
from tableref.benchmarks.matches import Conditions, measure, recorded, score, simulated_matches
from tableref.simulator import simulate

OPENING_SECONDS = 22.0
every_game = pytest.mark.parametrize("game", GAMES)


def total_of(games, seeds, **conditions):
    return sum(measure(simulated_matches(games, seeds, Conditions(**conditions))).values(), Agreement())


@every_game
def test_perfect_sightings_give_the_true_record(game):
    total = total_of([game], range(3), flaws=0)
    assert (total.found, total.called, total.right_slaps) == (total.events, total.fouls, total.slaps)
    assert (total.extra, total.false_fouls, total.right_scores) == (0, 0, 3)
    assert total.questions <= total.events / 25


@every_game
def test_perfect_sightings_of_a_busy_table_make_no_false_foul(game):
    total = total_of([game], range(3), busy=True, flaws=0)
    assert total.found >= 0.98 * total.events and total.called + total.fouls_asked >= 0.95 * total.fouls
    assert (total.false_fouls, total.right_scores) == (0, 3)


def test_flawed_sightings_cost_little_more_than_the_events_that_they_spoil():
    total = total_of(GAMES, range(2), busy=True, flaws=0.02)
    assert total.found >= 0.9 * total.events
    assert total.false_fouls <= 0.03 * total.events


@every_game
def test_a_match_is_refereed_from_its_pixels(game):
    whole = simulate(game, seed=1)
    events = tuple(line for line in whole.truth.events if line["t"] < OPENING_SECONDS)
    truth = replace(whole.truth, events=events, seconds=OPENING_SECONDS + 1)
    opening = replace(whole, truth=truth, presses=tuple(line for line in whole.presses if line in events))
    agreement, differences = score(recorded(opening))
    assert agreement.events >= 3
    assert agreement.found >= agreement.events - 1, differences


def played(*lines):
    match = Match(read_header({"format": 1, "game": "moth", "players": ["North", "East", "South"]}))
    for t, event, player, card in ((0, "flip", None, "number-2"), *lines):
        line = {"t": t, "event": event, "player": player, "card": card}
        match.submit(Add(str(t), match.header.event_reader()(line)))
    return match


def test_agreement_counts_each_kind_of_difference():
    true = played(
        (2, "discard", "North", "ant-3"), (4, "discard", "North", "ant-4"), (6, "draw", "East", None)
    )
    given = played((2.3, "discard", "North", "ant-3"), (6, "draw", "South", None))
    heard = Heard()
    heard.fouls["withdrawn"] = played((9, "discard", "East", "ant-1")).events[-1]
    agreement, lines = compare([event.to_dict() for event in true.events], (), given, heard)
    assert (agreement.found, agreement.events, agreement.called, agreement.fouls) == (2, 4, 0, 1)
    assert [line.split(":")[0] for line in lines] == [
        "missed",
        "false out-of-turn",
        "missed",
        "withdrawn foul",
    ]


def test_a_recording_is_replayed_to_the_same_figures(capsys, tmp_path):
    matches.main(["--games", "moth", "--seeds", "2", "--flaws", "0.05", "--keep", str(tmp_path)])
    first = capsys.readouterr().out
    matches.main(["--replay", str(tmp_path / "moth-2.json")])
    assert capsys.readouterr().out == first


def test_the_command_prints_a_table(capsys):
    matches.main(["--games", "cockroach-poker", "--seeds", "0", "--flaws", "0"])
    assert "(100.0%)" in capsys.readouterr().out.splitlines()[2]
