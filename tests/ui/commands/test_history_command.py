import json

from tableref.live.evening import Evening
from tableref.live.store import database_file
from tableref.live.table import table_from

RAT = {"event": "land", "player": "نگار", "card": "rat"}


def play(evening, *events):
    seats = [{"name": name, "at": [place / 2, 0]} for place, name in enumerate(["An", "Bo", "نگار"])]
    evening.begin(table_from({"game": "cockroach-poker", "seats": seats}), None).match.press(*events)


def test_it_lists_the_matches_and_prints_a_record_while_one_is_played(tableref, tmp_path):
    with Evening() as evening:
        play(evening, *[RAT] * 4)
        play(evening, RAT)
        status, listed, errors = tableref("history", "--json")
        words, record = tableref("history")[1], tableref("history", 1)[1]
    match = {"game": "cockroach-poker", "players": ["An", "Bo", "نگار"]}
    assert (status, errors) == (0, "")
    assert [json.loads(line) for line in listed.splitlines()] == [
        {"id": 2, **match, "winners": []},
        {"id": 1, **match, "winners": ["An", "Bo"]},
    ]
    assert [line.split("; ")[1] for line in words.splitlines()] == ["not finished", "won by An, Bo"]
    (tmp_path / "record.jsonl").write_text(record, encoding="utf-8")
    assert json.loads(tableref("judge", tmp_path / "record.jsonl", "--json")[1])["winners"] == ["An", "Bo"]


def test_with_no_history_it_lists_nothing_and_makes_nothing(tableref, home):
    assert tableref("history", "--json") == (0, "", "")
    assert not home.exists()


def test_an_unknown_match_or_a_damaged_file_gets_one_line(tableref):
    status, output, errors = tableref("history", 7)
    assert (status, output, "there is no match 7" in errors) == (2, "", True)
    database_file().parent.mkdir(parents=True)
    database_file().write_bytes(b"not a database" * 100)
    status, output, errors = tableref("history")
    assert (status, output, errors.count("\n"), "damaged" in errors) == (2, "", 1, True)
