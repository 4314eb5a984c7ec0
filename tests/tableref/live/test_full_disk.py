"""Whenever the disk fills up, every event is stored once there is room again."""

import time

import pytest

from tableref.live import backlog
from tableref.live.book import Book
from tableref.live.evening import Evening, Fault
from tableref.live.store import Store, database_file

EVENTS = [{"event": "flip", "card": "number-2"}, *[{"event": "adjust", "player": "East", "by": 1}] * 60]


def fill(evening):
    """Even the room that is left in the file's pages is refused, as it is when no journal can be written."""
    evening._store._database.execute("PRAGMA query_only = ON")


def make_room(evening):
    evening._store._database.execute("PRAGMA query_only = OFF")


def stored_events():
    with Store(database_file()) as store:
        return [len(Book.reopen(store, match).match.events) for match in store.matches()]


def play_and_leave(evening, table, events=EVENTS):
    match = evening.begin(table, None).match
    match.press(*events)
    match.finish()
    return match


def test_full_at_the_start_of_a_match(table_of):
    with Evening() as evening:
        fill(evening)
        loop = evening.begin(table_of(), None)
        loop.match.press(*EVENTS[:5])
        assert loop.match.snapshot.unsaved
        make_room(evening)
        loop.match.press(*EVENTS[5:])
        assert (loop.match.snapshot.unsaved, stored_events()) == (None, [61])


def test_full_before_the_database_could_be_made(table_of, home):
    home.write_text("a file in the folder's place")
    with Evening() as evening:
        play_and_leave(evening, table_of())
        assert (evening.fault[0], evening.history.matches()) == (Fault.READ_ONLY, [])
        home.unlink()
        assert (len(evening.history.matches()), evening.fault, stored_events()) == (1, None, [61])


def test_matches_that_were_left_are_stored_in_order_on_closing(table_of):
    with Evening() as evening:
        fill(evening)
        play_and_leave(evening, table_of())
        play_and_leave(evening, table_of(), EVENTS[:2])
        make_room(evening)
    assert stored_events() == [2, 61]


def test_nobody_need_do_anything_once_there_is_room(table_of, monkeypatch):
    monkeypatch.setattr(backlog, "RETRY_SECONDS", 0.01)
    with Evening() as evening:
        fill(evening)
        match = play_and_leave(evening, table_of())
        make_room(evening)
        deadline = time.monotonic() + 60
        while match.book.unsaved and time.monotonic() < deadline:
            time.sleep(0.01)
        assert stored_events() == [61]


@pytest.fixture
def half_stored(table_of):
    with Evening() as evening:
        match = evening.begin(table_of(), None).match
        match.press(EVENTS[0])
        fill(evening)
        match.press(*EVENTS[1:])
        match.finish()
        yield evening


def test_a_match_that_is_resumed_before_there_is_room_has_all_its_events(half_stored):
    match = half_stored.resume(half_stored.unfinished(), None).match
    match.press(EVENTS[1])
    make_room(half_stored)
    match.finish()
    assert (match.snapshot.state.scores["East"], stored_events()) == (61, [62])


def test_a_match_that_is_deleted_to_make_room_holds_up_no_other(half_stored, table_of):
    history, stored = half_stored.history, half_stored.unfinished()
    make_room(half_stored)
    history.delete(stored)
    assert play_and_leave(half_stored, table_of(), EVENTS[:2]).snapshot.unsaved is None
    assert stored_events() == [2]
