import pytest

from vision.watching.impact import impact

FRAMES = [index / 60 for index in range(-4, 4)]


@pytest.mark.parametrize("hit", [0.003, 0.008, 0.014])
@pytest.mark.parametrize("speed", [12, 25])
def test_a_hand_that_is_stopped_dead_is_timed_between_frames(hit, speed):
    t, _ = impact({t: max(hit - t, 0) * speed for t in FRAMES}, -0.06, 0.08)
    assert t == pytest.approx(hit, abs=0.005)


def test_an_arm_that_was_lost_on_its_way_is_timed_less_surely():
    seen = {t: max(0.008 - t, 0) * 15 for t in FRAMES}
    lost = seen | dict.fromkeys(FRAMES[:6])
    assert impact(lost, -0.06, 0.08)[1] > impact(seen, -0.06, 0.08)[1]
