import numpy as np

from tableref.live.clip import Clip
from vision.types import Frame

NOISE = np.random.default_rng(0)


def busy():
    return NOISE.integers(0, 255, (54, 96, 3), np.uint8)


def filled(clip, picture, seconds, rate=30):
    for number in range(seconds * rate):
        clip.add(Frame(number / rate, picture()))
    return clip.shots


def test_only_the_last_seconds_are_kept_at_no_more_than_the_rate():
    shots = filled(Clip(seconds=2), busy, 6, rate=60)
    assert 60 <= len(shots) <= 61
    assert shots[-1].t > 5.95


def test_the_bytes_are_bounded():
    assert 40_000 < sum(len(shot.jpeg) for shot in filled(Clip(most_bytes=50_000), busy, 3)) <= 50_000


def test_a_still_table_costs_a_frame_a_second_in_spite_of_noise():
    assert len(filled(Clip(), lambda: NOISE.normal(120, 3, (54, 96, 3)).astype(np.uint8), 5)) == 5
