import json
import signal
import subprocess
import sys

import pytest

from tableref.live import unattended
from tableref.live.evening import Evening
from tableref.simulator import slap_clip, table_file, write_film
from vision.capture import open_source
from vision.capture.machine import Machine
from vision.capture.reel import Reel
from vision.decks import open_deck
from vision.decks.editing import add_faces


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    """A few seconds of Cheating Moth, and its table file."""
    folder, match = tmp_path_factory.mktemp("film"), slap_clip(0, players=3)
    write_film(match.film((640, 360), 20), folder / "film.avi")
    (folder / "table.toml").write_text(table_file(match.table), encoding="utf-8")
    return folder / "film.avi", folder / "table.toml"


@pytest.fixture
def camera(filmed, monkeypatch):
    """The same film from a webcam. What is put in the list happens before its last frame."""
    at_the_end = []

    def frames():
        *most, last = open_source(filmed[0])
        yield from most
        for happening in at_the_end:
            happening()
        yield last

    def open_camera(name, report):
        source = Reel("Webcam", frames(), 20, None)
        source.live, source.dropped = True, 2
        return source if name == "0" else open_source(name, report)

    monkeypatch.setattr(unattended, "open_source", open_camera)
    return at_the_end


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_file_and_a_camera_give_the_same_record_and_only_the_cameras_is_kept(tableref, filmed, camera):
    film, table = filmed
    status, record, errors = tableref("watch", film, "--table", table, "--json")
    header, *events = lines(record)
    assert (status, errors, header["format"], header["game"]) == (0, "", 1, "moth")
    assert events[0]["event"] == "flip"
    assert tableref("watch", "0", "--table", table, "--json") == (
        0,
        record,
        "tableref: warning: Webcam: 2 frames came too fast for this machine, and were dropped\n",
    )
    with Evening() as evening:
        assert [it.stored.source for it in evening.history.matches()] == ["Webcam"]
    (film.parent / "record.jsonl").write_text(record, encoding="utf-8")
    assert tableref("judge", film.parent / "record.jsonl")[0] == 0


def test_without_json_each_event_and_call_is_told(tableref, filmed):
    status, told, _ = tableref("watch", filmed[0], "--table", filmed[1])
    assert (status, told.split(":")[0]) == (0, "Cheating Moth")
    assert "flip: card " in told
    assert "is the guard" in told
    assert told.splitlines()[-1].startswith("Events: ")


def test_sightings_need_seats_but_not_a_playable_table(tableref, filmed, tmp_path):
    (table := tmp_path / "two.toml").write_text(filmed[1].read_text().rsplit("[[seats]]", 1)[0])
    status, printed, errors = tableref("watch", filmed[0], "--table", table, "--sightings")
    reaches = [it for it in lines(printed) if it["sighting"] == "reach"]
    assert (status, errors.count("\n"), "not 2" in errors) == (0, 1, True)
    assert reaches
    assert all(it["t"] >= 0 and "seat" in it for it in reaches)


def test_a_partly_taught_deck_plays_with_a_warning(tableref, filmed, tmp_path):
    add_faces("few", [(name, open_deck("moth").picture(name)) for name in ("number-1", "number-2", "moth-1")])
    (table := tmp_path / "few.toml").write_text(
        filmed[1].read_text().replace('deck = "moth"', 'deck = "few"')
    )
    status, record, errors = tableref("watch", filmed[0], "--table", table, "--json")
    assert (status, lines(record)[0]["deck"], errors.count("\n")) == (0, "few", 1)
    assert errors.startswith("tableref: warning: deck few: ")


def test_a_video_cut_short_is_judged_as_far_as_it_goes(tableref, filmed, tmp_path):
    content = filmed[0].read_bytes()
    (cut := tmp_path / "cut.avi").write_bytes(content[: len(content) // 4])
    status, record, errors = tableref("watch", cut, "--table", filmed[1], "--json")
    assert (status, lines(record)[0]["game"], errors.count("\n")) == (0, "moth", 1)
    assert f"{cut}: the video is cut short" in errors


@pytest.mark.parametrize("flag", ["--json", "--sightings"])
@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("0 --table TABLE", "camera 0: no such camera; none is connected"),
        ("lost.mp4 --table TABLE", "lost.mp4: no such file"),
        ("empty --table TABLE", "empty: the file is empty"),
        ("FILM --table empty", "empty: 'game' is missing"),
        ("FILM --table FILM", "film.avi: not a table file"),
        ("FILM --table lost.toml", "lost.toml: No such file"),
        ("FILM", "watch needs --table FILE"),
        ("FILM --table TABLE --model lost.onnx", "lost.onnx: no such file"),
        ("FILM --table TABLE --model empty", "empty: "),
        ("lost.zip", "lost.zip: No such file"),
    ],
)
def test_bad_input_gets_one_line(tableref, filmed, tmp_path, monkeypatch, words, line, flag):
    no_cameras = Machine("darwin", devices=lambda _: [], open=lambda *_: Closed())
    opener = lambda name, report: open_source(name, report, no_cameras if name == "0" else Machine())  # noqa: E731
    monkeypatch.setattr(unattended, "open_source", opener)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").touch()
    files = {"FILM": filmed[0], "TABLE": filmed[1]}
    status, printed, errors = tableref("watch", *(files.get(word, word) for word in words.split()), flag)
    assert (status, printed, errors.count("\n")) == (2, "", 1)
    assert line in errors


class Closed:
    def isOpened(self):
        return False

    def release(self):
        pass


def test_ctrl_c_ends_with_the_record_so_far_and_the_match_can_be_resumed(tableref, filmed, camera):
    camera.append(lambda: signal.raise_signal(signal.SIGINT))
    before = signal.getsignal(signal.SIGINT)
    status, record, _ = tableref("watch", "0", "--table", filmed[1], "--json")
    assert (status, signal.getsignal(signal.SIGINT)) == (130, before)
    with Evening() as evening:
        timeline = evening.resume(evening.unfinished(), None).match.snapshot.timeline
    assert [it.event.to_dict() for it in timeline] == lines(record)[1:]


def test_beside_another_instance_it_says_that_the_match_is_not_saved(tableref, filmed, camera):
    with Evening():
        status, _, errors = tableref("watch", "0", "--table", filmed[1], "--json")
    assert status == 0
    assert "this match will not be saved" in errors
    assert "another Table Referee is using it" in errors


def test_a_closed_pipe_ends_it_quietly(filmed):
    command = [sys.executable, "-m", "ui", "watch", filmed[0], "--table", filmed[1]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
