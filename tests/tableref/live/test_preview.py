import time
from math import dist

from tableref.live.advice import Flaw
from tableref.live.preview import Preview
from tableref.simulator import slap_clip, write_film
from vision.capture import open_source
from vision.capture.reel import Reel


def advised(preview):
    for _ in range(6000):
        if preview.advice is not None:
            break
        time.sleep(0.01)
    return [advice.flaw for advice in preview.advice]


def test_a_file_is_advised_on_by_its_first_frame_and_handed_over_unread(tmp_path):
    write_film(slap_clip(0).film((640, 360), 10), tmp_path / "film.avi", end=0.5)
    preview = Preview(open_source(tmp_path / "film.avi"))
    preview.start()
    assert Flaw.SLOW in advised(preview)
    assert preview.quads
    assert all(quad.max() < 1.2 for quad in preview.quads)
    with preview.release() as source:
        assert source.read().t == 0


def test_an_arm_that_reaches_in_shows_where_its_player_sits():
    match = slap_clip(0, players=3)
    camera = Reel("Webcam", match.film((640, 360), 30).frames(0, 1.6), 30, None)
    camera.live = True
    preview = Preview(camera)
    preview.start()
    try:
        entry = preview.reaches.get(timeout=120)
    finally:
        preview.stop()
    seats = match.table.seats
    assert min(seats, key=lambda seat: dist(seats[seat], entry)) == next(iter(seats))
