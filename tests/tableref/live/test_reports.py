import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.errors import BadInput
from tableref.live import reports
from tableref.live.clip import Clip
from tableref.live.demo import demo_loop
from tableref.live.reports import replay, write_report
from tableref.simulator import slap_clip
from vision.decks import BUILT_IN, deck_names

SAMPLE = Path(__file__).with_name("format-1.zip")


def repacked(path, **changed):
    with zipfile.ZipFile(SAMPLE) as sample, zipfile.ZipFile(path, "w") as archive:
        about = json.loads(sample.read("report.json"))
        for name in sample.namelist():
            content = json.dumps(about | changed) if name == "report.json" else sample.read(name)
            archive.writestr(name, changed.get(Path(name).stem, content))
    return path


def test_watch_replays_a_report_to_the_same_events(tableref, tmp_path):
    loop = demo_loop(slap_clip(1, players=3))
    loop.clip = Clip()
    loop.play_out()
    write_report(loop.match, loop.clip, tmp_path / "wrong call.zip")
    status, record, errors = tableref("watch", tmp_path / "wrong call.zip", "--json")
    events = [json.loads(line)["event"] for line in record.splitlines()[1:]]
    assert (status, errors) == (0, "")
    assert events[0] == "flip"
    assert events[:2] == [it.event.name for it in loop.match.snapshot.timeline[:2]]


def test_a_report_from_the_middle_of_a_match_brings_what_came_before_and_the_buttons(game, play, tmp_path):
    game.loop.clip = Clip(seconds=3)
    game.flip("number-2").lay("North", "number-3", then=4)
    game.match.press({"event": "cheat", "player": "East"})
    write_report(game.wait(1.5).match, game.loop.clip, tmp_path / "report.zip")
    again = play(replay(tmp_path / "report.zip"))
    assert again.events == game.events[:2]
    again.loop.play_out()
    assert again.shown.timeline[-1].event == game.shown.timeline[-1].event


def test_with_no_film_there_is_nothing_to_report(game, tmp_path):
    with pytest.raises(BadInput, match="no film to report"):
        write_report(game.match, Clip(), tmp_path / "report.zip")


def test_the_first_format_still_opens_and_brings_its_deck_once():
    for _ in range(2):
        loop = replay(SAMPLE)
    assert [it.event.card for it in loop.match.snapshot.timeline] == ["rat"]
    assert next(iter(loop.source)).picture.shape == (90, 160, 3)
    assert deck_names()[len(BUILT_IN) :] == [loop.match.book.table.deck]


@pytest.mark.parametrize(
    ("changed", "line"),
    [
        ({"format": 2}, "format 2 is newer"),
        ({"frames": []}, "report.json is damaged"),
        ({"until": 1e9}, "report.json is damaged"),
        ({"presses": [99]}, "report.json is damaged"),
        ({"clip": "junk"}, "its clip is damaged"),
        ({"cards": "junk"}, "cards.deck: not a deck file"),
        ({"table": "game = 3"}, "'seats' is missing"),
        ({"record": ""}, "record.jsonl: the record is empty"),
    ],
)
def test_a_damaged_or_newer_report_gets_one_line(tmp_path, changed, line):
    with pytest.raises(BadInput, match=rf"report\.zip: .*{line}"):
        list(replay(repacked(tmp_path / "report.zip", **changed)).source)


def test_a_report_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(reports, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(BadInput, match="unpacks to more than"):
        replay(SAMPLE)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 1), st.binary(min_size=1, max_size=8))
def test_any_damage_gives_a_replay_or_one_line(tmp_path, where, junk):
    content, path = SAMPLE.read_bytes(), tmp_path / "report.zip"
    at = len(content) - int(where**3 * len(content))  # A zip file's index is at its end.
    path.write_bytes(content[:at] + junk + content[at + len(junk) :])
    try:
        assert list(replay(path).source)
    except BadInput as error:
        assert str(error).startswith(f"{path}: ")
