"""Whole simulated matches, refereed from their sightings and from their pixels."""

from dataclasses import replace

import pytest

from referee.games import GAMES
from referee.journal import Add
from referee.match import Match
from referee.record import read_header
from tableref.benchmarks import matches
from tableref.benchmarks.agreement import Agreement, Heard, compare
from tableref.benchmarks.matches import Conditions, measure
from tableref.simulator import simulate

OPENING_SECONDS = 22.0
WATCHED = [game for game in GAMES if game != "slapjack"]
every_game = pytest.mark.parametrize("game", WATCHED)


@every_game
def test_perfect_sightings_give_the_true_record(game):
    total = measure([game], range(3), Conditions(flaws=0))[game]
    assert (total.found, total.called, total.right_slaps) == (total.events, total.fouls, total.slaps)
    assert (total.extra, total.false_fouls, total.questions, total.right_scores) == (0, 0, 0, 3)


@every_game
def test_perfect_sightings_of_a_busy_table_make_no_false_foul(game):
    total = measure([game], range(5), Conditions(busy=True, flaws=0))[game]
    assert total.found >= 0.98 * total.events and total.called >= 0.9 * total.fouls
    assert (total.false_fouls, total.right_scores) == (0, 5)


def test_flawed_sightings_cost_little_more_than_the_events_that_they_spoil():
    total = sum(measure(WATCHED, range(4), Conditions(busy=True, flaws=0.02)).values(), Agreement())
    assert total.found >= 0.9 * total.events
    assert total.false_fouls <= 0.03 * total.events


@every_game
def test_a_match_is_refereed_from_its_pixels(game):
    whole = simulate(game, seed=1)
    events = tuple(line for line in whole.truth.events if line["t"] < OPENING_SECONDS)
    truth = replace(whole.truth, events=events, seconds=OPENING_SECONDS + 1)
    opening = replace(whole, truth=truth, presses=tuple(line for line in whole.presses if line in events))
    agreement, differences = matches.referee(opening)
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
    simulated, heard = simulate("moth", 1), Heard()
    truth = replace(simulated.truth, events=tuple(event.to_dict() for event in true.events))
    heard.note(played((9, "discard", "East", "ant-1")).timeline)
    agreement, lines = compare(replace(simulated, truth=truth), given, heard)
    assert (agreement.found, agreement.events, agreement.called, agreement.fouls) == (2, 4, 0, 1)
    assert [line.split(":")[0] for line in lines] == [
        "missed",
        "missed",
        "false out-of-turn",
        "withdrawn foul",
    ]


def test_the_command_prints_a_table(capsys):
    matches.main(["--games", "cockroach-poker", "--seeds", "0", "--flaws", "0"])
    assert "(100.0%)" in capsys.readouterr().out.splitlines()[2]
