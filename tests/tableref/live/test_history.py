import csv
import os

import pytest

import tableref
from tableref.live import album
from tableref.live.evening import Evening

RATS = [{"event": "land", "player": "East", "card": "rat"}] * 4


@pytest.fixture
def evening():
    with Evening() as opened:
        yield opened


@pytest.fixture
def slapped(evening, table_of, play, scripted_camera):
    game = play(evening.begin(table_of(), scripted_camera)).flip("number-2")
    game.lay("North", "mosquito-3", then=0.3).slap(North=0.1, East=0.2, South=0.4).lay("East", "number-1")
    return game


def test_matches_are_listed_newest_first_without_those_never_played(evening, table_of):
    evening.begin(table_of("cockroach-poker"), None).match.press(*RATS)
    evening.begin(table_of(), None).match.press({"event": "flip", "card": "ant-1"})
    evening.begin(table_of(), None)
    assert [(it.game, it.over, it.winners) for it in evening.history.matches()] == [
        ("moth", False, ()),
        ("cockroach-poker", True, ("North", "South")),
    ]


def test_a_player_has_wins_fouls_and_reaction_times_under_any_spelling(evening, table_of, slapped):
    evening.begin(table_of("cockroach-poker", ["North", "East", "SOUTH"]), None).match.press(*RATS)
    assert [(it.name, it.matches, it.wins, it.fouls, it.reactions) for it in evening.history.players()] == [
        ("North", 1, 1, 0, []),
        ("SOUTH", 1, 1, 0, [[0.7]]),
        ("East", 1, 0, 1, [[0.5]]),
    ]


def test_an_exported_record_is_judged_as_the_match_was(evening, slapped, tmp_path):
    evening.history.export_record(evening.unfinished(), tmp_path / "match.jsonl")
    verdict = tableref.judge(tmp_path / "match.jsonl")
    assert verdict["fouls"] == [{"index": 3, "foul": "wrong-value", "player": "East"}]
    assert verdict["slaps"] == [{"index": 2, "slowest": "South"}]


def test_the_csv_has_names_as_typed_and_no_formula(evening, table_of, tmp_path):
    names = ["<b>=1+1</b>", "نگار", "=1+1", "@a;=1"]
    match = evening.begin(table_of(names=names), None).match
    match.press(*({"event": "adjust", "player": name, "by": -2} for name in names))
    evening.history.export_csv(evening.unfinished(), path := tmp_path / "match.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows] == ["<b>=1+1</b>", "نگار", "'=1+1", "'@a;=1"]
    assert [row["score of نگار"] for row in rows] == ["0", "-2", "-2", "-2"]
    assert '"\'@a;=1"' in path.read_text(encoding="utf-8")


def test_deleting_a_match_deletes_its_pictures(evening, slapped):
    assert album.bytes_used() > 0
    evening.history.delete(evening.unfinished())
    assert (evening.history.matches(), album.bytes_used()) == ([], 0)


def test_deleting_the_pictures_loses_no_event(evening, slapped):
    album.delete_all_pictures()
    assert slapped.match.album.picture(slapped.shown.timeline[0].id) is None
    assert len(evening.resume(evening.unfinished(), None).match.snapshot.timeline) == 4


def test_pictures_stay_under_the_limit_and_the_oldest_go_first(slapped, monkeypatch):
    pictures, view = slapped.match.album, slapped.shown.view
    size = len(pictures.picture(slapped.shown.timeline[-1].id))
    monkeypatch.setattr(album, "LIMIT_BYTES", 20 * size)
    for file in album.pictures_folder().glob("*/*"):
        os.utime(file, (0, 0))
    pictures = album.Album(7)
    for number in range(60):
        pictures.keep(str(number), view)
        os.utime(album.pictures_folder() / "7" / f"{number}.jpg", (number + 1, number + 1))
        assert album.bytes_used() <= 20 * size
    assert (pictures.picture("30"), pictures.picture("50") is None) == (None, False)
