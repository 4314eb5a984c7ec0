from threading import Event

import numpy as np
import pytest

from referee.errors import BadInput
from tableref.live.lookout import Lookout
from vision.capture import Trouble
from vision.capture.reel import Reel
from vision.types import Frame

ACCUSATION = {"event": "accuse", "player": "North", "target": "East", "caught": False}


def done_by(loop, command):
    done = Event()
    loop.send(command)
    loop.send(lambda _: done.set())
    assert done.wait(60)


@pytest.mark.parametrize("trouble", Trouble)
def test_a_camera_in_trouble_says_so_and_what_changed_meanwhile_is_no_foul(game, trouble):
    game.flip("number-2").lay("North", "number-3")
    game.camera.trouble = trouble
    assert game.wait(1).shown.trouble is trouble
    game.camera.trouble = None
    game.lay("South", "number-1", then=3)
    assert (game.shown.trouble, game.fouls, game.shown.state.top) == (None, [], "number-1")


def test_buttons_work_while_the_camera_is_in_trouble(game):
    game.flip("number-2").match.press({**ACCUSATION, "player": "South"})  # A foul, which waits.
    game.camera.trouble = Trouble.LOST
    assert game.wait(0.05).events[1:] == [("accuse", None)]
    game.match.press(ACCUSATION)
    assert len(game.events) == 3


def test_a_camera_that_changes_size_gets_a_fresh_look(game):
    game.flip("number-2").camera.shape = (240, 320, 3)
    game.lay("South", "number-1", then=3)
    assert (game.fouls, game.shown.state.top) == ([], "number-1")


def test_nothing_is_judged_in_a_pause_and_play_goes_on_from_the_table_as_it_lies(game):
    game.flip("number-2").match.pause(True)
    game.lay("South", "number-1")
    assert game.events == [("flip", "number-2")]
    game.match.pause(False)
    assert (game.wait(3).fouls, game.shown.state.top) == ([], "number-1")


def test_a_machine_that_falls_behind_sheds_looks_but_never_all_of_them(game):
    game.wait(1).camera.waiting = 10
    game.camera.dropped = 3
    put_off = game.wait(2).watcher.looks_put_off
    assert not any(put_off[:20])
    assert 30 < sum(put_off[20:]) < 38
    assert game.shown.dropped == 3


def slap_margin(game):
    return next(it.event.margin for it in game.shown.timeline if it.event.name == "slap")


def test_a_streams_jitter_widens_the_slap_margin(game):
    game.camera.jitter = 0.06
    game.flip("number-2").lay("North", "mosquito-3", then=0.3).slap(North=0.1, East=0.2, South=0.3)
    assert slap_margin(game) > 1.4 * game.camera.jitter


@pytest.mark.parametrize(("dropped", "too_close"), [(0, False), (3, True)])
def test_frames_dropped_during_a_slap_widen_its_margin(game, dropped, too_close):
    game.flip("number-2").lay("North", "mosquito-3", then=0.3).camera.number += dropped
    game.slap(North=0.05, East=0.1, South=0.2)
    assert (slap_margin(game) > 0.1) is too_close


def test_a_film_tells_its_progress_and_keeps_its_last_view(game):
    picture = np.zeros((2160, 3840, 3), np.uint8)
    game.loop.source = Reel("film", [Frame(t, picture) for t in (0.0, 0.5, 1.0)], 2, 2.0)
    game.loop.play_out()
    assert (game.shown.progress, game.shown.ended) == (0.5, True)
    assert game.shown.view.picture(9999).shape == (1080, 1920, 3)


def test_a_match_goes_on_by_hand_when_the_camera_is_put_away(game):
    game.flip("number-2").lay("North", "number-3", then=0.05)
    game.loop.switch_to(None)
    game.loop.start()
    done_by(game.loop, lambda match: match.press({"event": "draw", "player": "East"}))
    game.loop.stop()
    assert [name for name, _ in game.events] == ["flip", "discard", "draw"]
    assert (game.camera.ended, game.shown.view) == (True, None)


def test_a_command_that_fails_is_one_line_and_the_loop_goes_on(game):
    game.loop.start()
    done_by(game.loop, lambda match: match.press({"event": "sing"}))
    game.loop.stop()
    assert str(game.loop.complaints.get_nowait()).startswith("unknown event 'sing'")
    assert game.loop.complaints.empty()


@pytest.mark.parametrize(
    "error", [BadInput("detector.onnx: the model is damaged"), ZeroDivisionError("oops")]
)
def test_when_seeing_fails_the_evening_goes_on_by_hand(game, monkeypatch, error):
    def fail(*_):
        raise error

    game.match.go_blind()
    monkeypatch.setattr(Lookout, "of", fail)
    game.loop.start()
    assert game.loop.complaints.get(timeout=60) is error
    done_by(game.loop, lambda match: match.press({"event": "flip", "card": "ant-1"}))
    game.loop.stop()
    assert (game.events, game.camera.ended) == ([("flip", "ant-1")], True)


class Collector:
    def __init__(self, *_):
        self.saved, self.stopped, self.closed = 0, None, False

    def offer(self, *_):
        self.saved += 1

    def close(self, wait):
        self.closed = True


def test_collecting_is_off_until_asked_for_and_shows_when_it_is_on(game, monkeypatch):
    monkeypatch.setattr("tableref.datasets.collector.Collector", Collector)
    assert game.wait(0.2).shown.collected is None
    game.loop.collect(True)
    assert game.wait(0.2).shown.collected == 3
    collector = game.match.lookout.collector
    collector.stopped = "the disk is nearly full"
    assert (game.wait(0.2).shown.collected, collector.closed) == (None, True)
    assert str(game.loop.complaints.get_nowait()) == "the disk is nearly full"
