import cv2
import pytest

from referee.sightings import Landed
from vision.pipeline import Watcher
from vision.types import Frame


def test_a_low_camera_gives_unnamed_cards_any_shape_and_one_vouches_for_the_other(sketch):
    table = sketch(size=(640, 540), card=0.11)
    table.lay("back", (0.3, 0.5), turn=70)
    table.put("South", "ant-2", (0.5, 0.5), 1.5)
    watcher = Watcher(table.seats, None)
    frames = (Frame(it.t, cv2.resize(it.picture, (640, 380))) for it in table.frames())
    landed = [it for frame in frames for it in watcher.step(frame) if isinstance(it, Landed)]
    assert sorted(it.place.x for it in landed) == pytest.approx([0.3, 0.5], abs=0.02)
