"""Nothing is lost, and nothing overwritten, whatever happens to the program or to the data folder."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from referee.journal import Undo
from tableref.live.evening import Evening, Fault
from tableref.live.store import Store, database_file
from vision.decks import Card

FLIP = {"event": "flip", "card": "number-2"}
ADJUST = {"event": "adjust", "player": "East", "by": 1}


def left_unfinished(table, *lines):
    with Evening() as evening:
        evening.begin(table, None).match.press(*lines)


def plays_on(evening, table):
    match = evening.begin(table, None).match
    match.press(FLIP)
    return match.snapshot.state.top == "number-2"


def test_an_event_is_on_the_disk_before_it_is_shown(table_of):
    with Evening() as evening, Store(database_file()) as other:
        match, on_disk = evening.begin(table_of(), None).match, []
        match.listener = lambda shown: on_disk.append((len(shown.timeline), len(other.entries(1))))
        match.press(FLIP)
        match.press(ADJUST)
    assert on_disk == [(1, 1), (2, 2)]


def test_a_match_resumes_with_its_table_and_what_can_be_redone(table_of):
    with Evening() as evening:
        match = evening.begin(table_of(), None).match
        match.press(FLIP)
        match.press(ADJUST)
        match.correct(Undo())
        match.settle_preset("published")
    with Evening() as evening:
        resumed = evening.resume(evening.unfinished(), None).match.snapshot
        assert evening.last_table() == (match.snapshot.table, "")
    assert (resumed.timeline, resumed.table) == (match.snapshot.timeline, match.snapshot.table)
    assert resumed.can_redo


def test_a_camera_resumes_from_the_table_as_it_lies_on_the_same_clock(table_of, play, scripted_camera):
    with Evening() as evening:
        play(evening.begin(table_of(), scripted_camera)).flip("number-2").lay("North", "number-3")
    scripted_camera.number = 0
    with Evening() as evening:
        game = play(evening.resume(evening.unfinished(), scripted_camera)).lay(None, "number-1", then=3)
        assert game.match.album.picture(game.shown.timeline[0].id)
    times = [judged.event.t for judged in game.shown.timeline]
    assert (game.fouls, game.shown.state.top, times) == ([], "number-1", sorted(times))


def test_a_match_that_was_won_or_given_up_is_not_offered(table_of):
    left_unfinished(table_of(), FLIP)
    with Evening() as evening:
        evening.give_up(evening.unfinished())
        assert evening.unfinished() is None
    left_unfinished(table_of("cockroach-poker"), *[{"event": "land", "player": "East", "card": "rat"}] * 4)
    with Evening() as evening:
        assert evening.unfinished() is None


def test_a_match_outlives_its_deck(table_of):
    table = table_of()
    header = replace(table.header, deck="gone", cards={**table.header.cards, "QS": Card("spider", 4)})
    left_unfinished(replace(table, header=header), {"event": "flip", "card": "QS"})
    with Evening() as evening:
        assert evening.resume(evening.unfinished(), None).match.snapshot.state.top_value == 4
        assert evening.last_table() is None


def test_the_first_format_still_opens():
    database_file().parent.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-1.sqlite"), database_file())
    with Evening() as evening:
        assert [(it.game, it.winners) for it in evening.history.matches()] == [
            ("moth", ()),
            ("cockroach-poker", ("North", "نگار")),
            ("mooshtatil", ("North", "نگار")),
        ]
        matches = [evening.resume(it.stored, None).match.snapshot for it in evening.history.matches()]
    assert [len(it.timeline) for it in matches] == [5, 4, 4]
    assert (matches[0].state.top, matches[0].state.scores["East"]) == ("number-1", 2)


def test_the_second_format_opens_with_who_made_each_act():
    database_file().parent.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-2.sqlite"), database_file())
    with Evening() as evening:
        match = evening.resume(evening.unfinished(), None).match.book.match
    assert [act.author for act in match.acts.values()] == ["camera", "camera", "table"]
    assert ([event.card for event in match.events], len(match.undone)) == (["number-2", "number-3"], 1)


# It forks, since starting Python and OpenCV twenty times would take most of this suite's time.
PLAYERS = """
import os, sys
from tableref.live.evening import Evening
for _ in sys.stdin:
    if child := os.fork():
        os.waitpid(child, 0)
        os.write(1, b"dead\\n")
        continue
    evening = Evening()
    match = evening.resume(evening.unfinished(), None).match
    match.listener = lambda shown: os.write(1, f"{shown.timeline[-1].id}\\n".encode())
    os.write(1, f"{os.getpid()}\\n".encode())
    for _ in range(100_000):
        match.press({"event": "adjust", "player": "East", "by": 1})
    os._exit(1)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_process_killed_at_twenty_random_moments_resumes_with_every_event_shown(table_of):
    left_unfinished(table_of(), FLIP)
    moments, shown = random.Random(0), []
    command = [sys.executable, "-W", "ignore", "-c", PLAYERS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as players:
        for _ in range(20):
            print(file=players.stdin, flush=True)
            child = int(players.stdout.readline())
            shown += [players.stdout.readline().strip() for _ in range(moments.randint(1, 3))]
            time.sleep(moments.uniform(0, 0.01))
            os.kill(child, 9)
            shown += [line.strip() for line in iter(players.stdout.readline, "dead\n")]
            with Evening() as evening:
                assert evening.fault is None
                resumed = evening.resume(evening.unfinished(), None).match.snapshot
            assert [it.id for it in resumed.timeline if it.id in set(shown)] == shown
            assert resumed.state.scores["East"] == len(resumed.timeline) - 1


def test_a_second_instance_plays_on_and_leaves_the_first_ones_match_alone(table_of):
    with Evening() as first:
        assert plays_on(first, table_of())
        with Evening() as second:
            assert second.fault[0] is Fault.SECOND_INSTANCE
            assert (second.unfinished(), plays_on(second, table_of())) == (None, True)
    with Evening() as third:
        assert (third.fault, len(third.history.matches())) == (None, 1)


def test_a_data_folder_that_cannot_be_made_is_said_and_play_goes_on(table_of, home):
    home.write_text("a file in the folder's place")
    with Evening() as evening:
        assert evening.fault[0] is Fault.READ_ONLY
        assert evening.fault[1].startswith(f"{home / 'matches'}: cannot be written")
        assert plays_on(evening, table_of())


def test_a_read_only_database_is_said_and_play_goes_on(table_of):
    with Evening() as evening:
        evening._store._database.execute("PRAGMA query_only = ON")  # File modes would not stop root.
        match = evening.begin(table_of(), None).match
        match.press(FLIP)
        assert (match.snapshot.state.top, "readonly" in match.snapshot.unsaved) == ("number-2", True)


def test_a_full_disk_is_said_and_loses_nothing_once_there_is_room(table_of):
    with Evening() as evening:
        match, database = evening.begin(table_of(), None).match, evening._store._database
        database.execute("PRAGMA max_page_count = 1")
        match.press(FLIP, *[ADJUST] * 60)
        assert "disk is full" in match.snapshot.unsaved
        assert match.snapshot.state.scores["East"] == 60
        database.execute("PRAGMA max_page_count = 100000")
        match.finish()
        assert match.snapshot.unsaved is None
        assert evening.resume(evening.unfinished(), None).match.snapshot.timeline == match.snapshot.timeline


def by_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (by_sql("UPDATE matches SET result = '{'"), "damaged"),
        (by_sql("UPDATE matches SET result = '[]'"), "damaged"),
        (by_sql("DROP TABLE matches"), "damaged"),
        (by_sql("PRAGMA user_version = 0"), "damaged"),
        (by_sql("PRAGMA user_version = 3"), "format 3 is newer"),
    ],
)
def test_a_damaged_or_newer_database_is_said_and_left_as_it_is(table_of, spoil, cause):
    left_unfinished(table_of(), FLIP)
    spoil(database_file())
    before = database_file().read_bytes()
    with Evening() as evening:
        assert evening.fault[0] is Fault.DAMAGED
        assert cause in evening.fault[1]
        assert plays_on(evening, table_of())
    assert database_file().read_bytes() == before
