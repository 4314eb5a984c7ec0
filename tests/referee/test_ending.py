"""The table ends a match early, and those who lead win."""

import pytest

from referee.games import GAMES
from referee.match import verdict
from referee.record import read_header


def ended(game, players, *lines, **options):
    header = read_header({"format": 1, "game": game, "players": list(players), "options": options})
    return verdict(header, map(header.event_reader(), (*lines, {"event": "end"})))


def accusation(player, target, right):
    return {"event": "accuse", "player": player, "target": target, "right": right}


@pytest.mark.parametrize("game", GAMES)
def test_any_game_can_be_ended_and_a_tie_is_shared(game):
    result = ended(game, "ABCD")
    assert (result["winners"], result["turn"], result["fouls"]) == (list("ABCD"), [], [])


def test_the_team_with_the_most_cheese_wins():
    assert ended("mooshtatil", "ABCD", accusation("B", "D", True))["winners"] == ["B", "D"]


def test_a_team_that_sits_out_a_tie_break_cannot_win():
    tie = accusation("A", "D", True), accusation("B", "E", True)
    slips = accusation("A", "D", False), accusation("B", "E", False)
    result = ended("mooshtatil", "ABCDEF", *tie, *slips, block=2)
    assert (set(result["scores"].values()), result["winners"]) == ({4}, list("ABDE"))


def test_a_moth_round_that_is_not_scored_is_dropped():
    def hand(player, *cards):
        return {"event": "hand", "player": player, "cards": list(cards)}

    flip, out = {"event": "flip", "card": "number-1"}, {"event": "out", "player": "A"}
    scored = flip, out, hand("B", "number"), hand("C", "moth")
    result = ended("moth", "ABC", *scored, flip, {"event": "out", "player": "C"}, hand("A", "moth", "moth"))
    assert (result["scores"], result["winners"]) == ({"A": 0, "B": -1, "C": -10}, ["A"])
    assert ended("moth", "ABC", *scored, flip)["turn"] == []


def test_in_cockroach_poker_the_fewest_cards_win():
    lands = ({"event": "land", "player": player, "card": "rat"} for player in "AAC")
    assert ended("cockroach-poker", "ABC", *lands)["winners"] == ["B"]
