import cv2
import pytest

from tableref.live import finish
from tableref.live.masking import CLOTH
from vision.capture import open_source


@pytest.fixture
def slapped(game):
    game.flip("number-2").lay("North", "mosquito-3", then=0.3).slap(East=0.1, South=0.25, North=0.4)
    (judged,) = (it for it in game.shown.timeline if it.event.name == "slap")
    return judged.event, game.shown.finishes[judged.id]


def test_a_slap_has_its_order_and_gaps(slapped):
    _, photo = slapped
    assert photo.order == [("East", 0), ("South", pytest.approx(0.15)), ("North", pytest.approx(0.3))]
    assert photo.missing == ()


def test_each_contact_has_the_frame_of_that_moment(slapped):
    slap, photo = slapped
    for player, t in slap.times.items():
        frame = photo.frames[photo.contacts[player]]
        picture = frame.picture(200)
        assert frame.t == pytest.approx(t)
        assert int(picture[36, 36, 0]) == pytest.approx(round(t * 20) * 40 % 256, abs=4)
        assert tuple(picture[0, 0]) == tuple(picture[0, 36]) == CLOTH


def test_the_replay_runs_from_before_the_card_to_after_the_last_hand(slapped):
    slap, photo = slapped
    assert photo.frames[0].t < slap.times["East"] - 0.4
    assert photo.frames[-1].t > slap.times["North"]


def test_the_replay_is_saved_as_a_slow_clip(slapped, tmp_path):
    _, photo = slapped
    photo.save(path := tmp_path / f"سیلی{finish.SUFFIX}")
    with open_source(path) as clip:
        assert clip.seconds == pytest.approx(8 * (photo.frames[-1].t - photo.frames[0].t), abs=1.1)
        assert cv2.mean(clip.cover)[1] > 100


def test_one_who_never_slapped_is_listed_apart(game):
    game.flip("number-2").lay("North", "mosquito-3", then=0.3).slap(North=0.1, East=0.3).wait(1)
    (photo,) = game.shown.finishes.values()
    assert ([player for player, _ in photo.order], photo.missing) == (["North", "East"], ("South",))


def test_a_cockroach_race_has_a_photo_finish_too(game):
    game.flip("number-2").lay("North", "cockroach-3").lay("South", "number-3", then=0.2).lay("East", "ant-3")
    (photo,) = game.shown.finishes.values()
    assert photo.order == [("South", 0), ("East", pytest.approx(0.2))]


def test_a_slap_that_was_typed_in_has_none(game):
    game.flip("number-2").lay("North", "mosquito-3", then=1)
    game.match.press({"event": "slap", "times": {}, "slowest": "East"})
    assert game.wait(2).shown.finishes == {}
