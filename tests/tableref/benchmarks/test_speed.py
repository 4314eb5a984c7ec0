"""That the benchmark measures the right things. How fast they are is not tested."""

import time

import pytest

from referee.match import verdict
from referee.record import read_record
from tableref.benchmarks.speed import latency, paced, scaling, stages, throughput
from tableref.benchmarks.speed.__main__ import main
from tableref.benchmarks.speed.camera import FilmCamera
from tableref.benchmarks.speed.evening import evening
from tableref.benchmarks.speed.studio import MJPEG, Studio
from tableref.simulator import simulate
from vision.capture.machine import Machine

SMALL = (640, 360)


def test_the_command_prints_the_hardware_and_a_row_for_each_ratio(capsys, monkeypatch):
    monkeypatch.setattr(scaling, "EVENTS", (20, 200))
    monkeypatch.setattr(scaling, "FACES", (5, 50))
    monkeypatch.setattr(scaling, "NAMED", 2)
    seconds = iter([0.5, 0.5, 5, 5, 5, 6.5])
    monkeypatch.setattr(scaling, "_seconds", lambda work: (work(), next(seconds))[1])
    main(["--only", "naming", "record"])
    hardware, _, _, _, *rows = capsys.readouterr().out.splitlines()
    assert "cores" in hardware
    cells = [[cell.split()[0] for cell in row.split("|")[2:5:2]] for row in rows]
    assert cells == [["1.0×", "yes"], ["10.0×", "yes"], ["13.0×", "no"]]


def test_the_pipeline_is_timed_by_stage_against_decoding_and_stock_yolo(tmp_path, monkeypatch):
    def here_unless_stock(measure, *args):
        return throughput.Cost(1e6, 1e6) if measure is throughput.stock else measure(*args)

    monkeypatch.setattr(throughput, "apart", here_unless_stock)
    monkeypatch.setattr(throughput, "find_spec", lambda name: name)
    rows = {row.what: row for row in throughput.rows(Studio(tmp_path, seconds=1.5))}
    assert all(stage in rows["By stage, processor ms"].measured for stage in stages.STAGES)
    assert rows["Against decoding alone"].target == "≤ 2.5×"
    assert rows["Frames a second against it"].met


def test_a_stage_is_not_charged_for_the_stages_that_it_calls(monkeypatch):
    class Work:
        clock = 0

        def outer(self):
            self.clock += 1
            self.inner()

        def inner(self):
            self.clock += 10

    work = Work()
    monkeypatch.setattr(stages, "STAGES", {"outer": (Work, "outer"), "inner": (Work, "inner")})
    monkeypatch.setattr(time, "thread_time", lambda: work.clock)
    with stages.timed_stages() as seconds:
        work.outer()
    assert (seconds["outer"], seconds["inner"]) == (1, 10)


def test_a_film_camera_keeps_time_and_counts_what_a_late_reader_misses(tmp_path):
    slept = [0.0]
    machine = Machine(clock=lambda: sum(slept), sleep=slept.append)
    camera = FilmCamera(Studio(tmp_path, seconds=1).film(MJPEG, SMALL, 10), machine)
    for _ in range(5):
        camera.read()
    assert (sum(slept), camera.missed) == (pytest.approx(0.4), 0)
    slept.append(0.75)
    while camera.read()[0]:
        pass
    assert (camera.frames, camera.missed, camera.ended) == (10, 2, True)


def test_the_window_is_shown_every_frame_of_the_film(tmp_path):
    studio = Studio(tmp_path, seconds=1)
    trial = paced.trial(studio.film(MJPEG, SMALL, 10), studio.table)
    assert trial.frames == 10
    assert trial.megabytes > 0


def test_a_call_is_timed_from_when_the_hand_is_off_the_card():
    match = simulate("moth", 0)
    flip = match.truth.events[0]
    assert 0 < latency.shown_at(match, flip) - flip["t"] < 0.4
    assert latency.shown_at(match, next(it for it in match.truth.events if it["event"] == "slap")) is None
    (wait, event), *_ = latency.delays(match, seconds=flip["t"] + 2.1)
    assert event == flip
    assert wait >= 0


@pytest.mark.parametrize("game", scaling.ENDLESS)
def test_a_long_record_stays_in_play_with_one_foul_a_lap(game):
    record = read_record(scaling.endless_record(game, 1 + 20 * len(scaling.ENDLESS[game][1])), "record")
    result = verdict(record.header, record.events)
    assert (len(result["fouls"]), result["over"]) == (20, False)


def test_memory_is_sampled_in_each_third_of_the_evening():
    assert min(evening(seconds=4)) > 0
