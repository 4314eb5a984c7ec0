"""What `watch` prints agrees with the record, however that is amended."""

from dataclasses import replace

import pytest

from tableref.live.book import Book
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from tableref.live.table import table_from
from ui.commentary import Commentary


def discard(player, card):
    return {"event": "discard", "player": player, "card": card}


@pytest.fixture
def match(capsys):
    seats = [{"name": name, "at": [place / 2, 0]} for place, name in enumerate("ABC")]
    with Store(None) as store:
        match = LiveMatch(Book.begin(store, table_from({"game": "moth", "seats": seats})))
        match.listener = Commentary(match.snapshot)
        match.press({"event": "flip", "card": "number-1"}, discard("A", "number-2"), discard("B", "number-3"))
        capsys.readouterr()
        yield match


def test_a_foul_that_comes_of_amending_an_earlier_event_is_called_and_withdrawn(match, capsys):
    _, first, second = (judged.id for judged in match.snapshot.timeline)
    match.change(first, discard("A", "number-4"))
    match.listener(replace(match.snapshot, repaired=frozenset([second])))
    called, put_right = capsys.readouterr().out.splitlines()[-2:]
    assert "Foul, wrong-value by B" in called
    assert "put right: wrong-value by B" in put_right
    match.change(first, discard("A", "number-2"))
    assert "It was no foul." in capsys.readouterr().out


def test_what_was_never_a_foul_is_not_put_right(match, capsys):
    match.listener(replace(match.snapshot, repaired=frozenset([match.snapshot.timeline[-1].id, "gone"])))
    assert capsys.readouterr().out == ""
