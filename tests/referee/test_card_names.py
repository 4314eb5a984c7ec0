"""The names that people give cards, in a record that has no deck."""

import json

import pytest

from referee.cards import Card
from referee.match import verdict
from referee.record import read_record


def judged(game, players, *events, deck=None):
    lines = [{"format": 1, "game": game, "players": list(players)}, *events]
    record = read_record("\n".join(map(json.dumps, lines)), "record", lambda _: deck)
    assert record.warnings == ()
    return verdict(record.header, record.events)


@pytest.mark.parametrize(
    ("shown", "cheese"),
    [
        (["QS", "QH", "QD", "QC"], 5),
        (["10s", "TH", "ten of diamonds", "club-10"], 5),
        (["QS", "QH", "QD", "KC"], 3),
        (["heart-2", "heart-3", "heart-4", "heart-5"], 3),
    ],
)
def test_the_ordinary_packs_names_need_no_deck(shown, cheese):
    nest = {"event": "nest", "cards": ["2C", "3C", "4C", "5C"]}
    accuse = {"event": "accuse", "player": "A", "target": "C", "shown": shown}
    assert judged("mooshtatil", "ABCD", nest, accuse)["scores"] == {"A": cheese, "B": 4, "C": cheese, "D": 4}


def lands(*cards):
    return [{"event": "land", "player": "A", "card": card} for card in cards]


@pytest.mark.parametrize("kinds", [[], ["frog", "rat"], ["toad", "rat"]])
def test_a_toad_is_the_frog(kinds):
    deck = {kind: Card(kind) for kind in kinds}
    result = judged("cockroach-poker", "ABC", *lands("toad", "frog", "Toad-2", "frog-3"), deck=deck)
    assert result["winners"] == ["B", "C"]


def test_a_deck_that_has_both_keeps_them_apart():
    deck = {kind: Card(kind) for kind in ("frog", "toad")}
    assert not judged("cockroach-poker", "ABC", *lands("toad", "frog", "toad", "frog"), deck=deck)["over"]
