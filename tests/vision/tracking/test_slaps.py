import cv2
import numpy as np
import pytest

from referee.decoding.heaps import margin
from referee.sightings import Landed, Touch
from vision.types import Frame

PILE = np.array([0.55, 0.5])


def eased(share):
    return share * share * (3 - 2 * share)


def told_apart(earlier, later):
    return later.t - earlier.t > margin([earlier, later])


def table(sketch, **options):
    film = sketch(**options)
    film.lay("mosquito-3", PILE)
    film.lay("back", (0.37, 0.5))
    return film


def slowest(touches):
    return touches[-1].seat if touches[-1].t - touches[-2].t > margin(touches) else None


@pytest.mark.parametrize("rate", [15, 30, 60])
def test_each_contact_lies_in_its_interval_and_a_clear_gap_is_called(sketch, rate):
    film = table(sketch, rate=rate)
    times = {"South": 0.61, "West": 0.7, "East": 0.772, "North": 0.92}
    film.slap(PILE, times)
    touches = film.watch(Touch)
    assert [touch.seat for touch in touches] == list(times)
    assert all(abs(it.t - times[it.seat]) <= it.error for it in touches)
    assert slowest(touches) == "North"
    assert all(touch.struck and touch.place.distance(*PILE) < 0.2 for touch in touches)
    assert not any(touch.on_top for touch in touches[:-1])


@pytest.mark.parametrize(("rate", "gap"), [(30, 0.05), (60, 0.025)])
@pytest.mark.parametrize("way", [{}, {"ease": eased}], ids=["stopped dead", "slowing"])
def test_a_narrow_gap_is_never_called_the_wrong_way(sketch, rate, gap, way):
    film = table(sketch, rate=rate)
    film.slap(PILE, {"South": 0.61, "West": 0.7, "East": 0.772, "North": 0.772 + gap}, **way)
    touches = film.watch(Touch)
    assert len(touches) == 4
    assert slowest(touches) in ("North", None)


def test_only_the_order_of_the_heap_can_decide_a_dead_heat(sketch):
    film = table(sketch)
    film.slap(PILE, {"West": 0.6, "North": 0.713, "South": 0.716})
    *_, one, other = touches = film.watch(Touch)
    assert other.t - one.t < one.error + other.error
    assert slowest(touches) == ("South" if other.on_top else None)


def test_a_mosquito_that_shows_for_three_frames_is_read_and_is_its_players(sketch):
    film = sketch()
    film.lay("number-2", PILE)
    film.put("West", "mosquito-4", PILE + 0.01, 0.6, turn=14)
    times = {"North": 1.2, "East": 1.26, "South": 1.34}
    film.slap(PILE, times)
    _, landed, *touches = film.watch(Landed, Touch)
    assert (landed.card, landed.seat) == ("mosquito-4", "West")
    assert [(touch.seat, touch.track) for touch in touches] == [(seat, landed.track) for seat in times]


def test_the_first_slap_may_shake_the_camera(sketch):
    film = table(sketch)

    def shake(picture, t):
        swing = 5 * np.exp(-7 * (t - 0.6)) * np.sin(60 * (t - 0.6)) if t > 0.6 else 0
        return cv2.warpAffine(
            picture, np.array([[1, 0, swing], [0, 1, swing / 2]]), (640, 360), borderMode=cv2.BORDER_REFLECT
        )

    film.effects.append(shake)
    times = {"East": 0.6, "North": 0.69, "West": 0.75}
    film.slap(PILE, times)
    touches = film.watch(Touch)
    assert [touch.seat for touch in touches] == list(times)
    assert told_apart(*touches[-2:])


def test_a_hand_that_hovers_is_timed_when_it_goes_on(sketch):
    film = table(sketch)
    film.slap(PILE, {"North": 0.9, "West": 0.98})
    film.visit(
        "East", PILE, 1.1, 0.4, 0.9, lambda share: np.interp(share, (0, 0.3, 0.88, 1), (0, 0.78, 0.78, 1))
    )
    touches = film.watch(Touch)
    assert [touch.seat for touch in touches] == ["North", "West", "East"]
    assert touches[-1].t == pytest.approx(1.1, abs=0.025)


def test_a_hand_on_top_that_was_not_the_last_to_stop_leaves_it_to_the_table(sketch):
    """It hung right over the pile while the other slid under it."""
    film = table(sketch)
    film.visit("North", PILE, 0.8, 0.6, 0.25)
    film.visit("East", PILE, 0.81, 0.6, 0.6, lambda share: min(2.5 * share, 1))
    touches = film.watch(Touch)
    assert {touch.seat for touch in touches} == {"East", "North"}
    assert slowest(touches) != "North"


def test_one_who_slaps_after_the_others_have_gone_is_timed_too(sketch):
    film = table(sketch)
    film.slap(PILE, {"North": 0.5, "West": 0.6})
    film.slap(PILE, {"South": 2.11})
    last = film.watch(Touch)[-1]
    assert (last.seat, last.struck) == ("South", True)
    assert abs(last.t - 2.11) <= last.error < 0.06


@pytest.mark.parametrize(("takes", "struck"), [(0.2, True), (0.95, False)])
def test_a_lone_hand_that_stays_on_the_pile_has_slapped_only_if_it_was_swung(sketch, takes, struck):
    film = table(sketch)
    film.visit("East", PILE, 1.0, 0.6, takes, lambda share: share)
    assert [touch.struck for touch in film.watch(Touch)] == [struck]


def test_a_lone_hand_has_slapped_though_it_wavers_before_it_lies_still(sketch):
    def bouncing(share):
        return np.interp(share, (0, 0.35, 0.48, 0.61, 0.74, 0.87, 1), (0, 1.04, 0.96, 1.04, 0.96, 1.04, 1))

    film = table(sketch)
    film.visit("East", PILE, 1.2, 0.3, 0.5, bouncing)
    assert any(touch.struck and touch.stayed > 0.25 for touch in film.watch(Touch))


def test_a_lone_slap_is_reported_though_its_hand_stopped_at_the_pile_first(sketch):
    def hesitant(share):
        return np.interp(share, (0, 0.25, 0.96, 1), (0, 0.8, 0.8, 1))

    film = table(sketch)
    film.visit("East", PILE, 2.0, 0.6, 1.2, hesitant)
    assert [touch.struck for touch in film.watch(Touch)] == [False, True]


def test_a_slap_that_shoves_the_top_card_lays_no_twin(sketch):
    film = table(sketch)
    film.lay("mosquito-3", PILE + np.array([0.012, 0.02]), turn=6, start=1.1)
    film.visit("East", PILE, 1.0, 0.6, 0.2, lambda share: share)
    seen = [it for it in film.watch(Landed, Touch) if it.t > 0.5]
    assert [(type(it), getattr(it, "struck", None)) for it in seen] == [(Touch, True)]


def test_a_camera_that_sends_each_frame_twice_times_no_hand_early(sketch):
    film = table(sketch, rate=15)
    times = {"South": 0.61, "West": 0.7, "East": 0.772, "North": 0.92}
    film.slap(PILE, times)
    frames = [Frame(it.t + delay, it.picture) for it in film.frames() for delay in (0, 1 / 30)]
    film.frames = lambda: frames
    touches = film.watch(Touch)
    assert [touch.seat for touch in touches] == list(times)
    assert all(abs(it.t - times[it.seat]) <= it.error for it in touches)
    assert slowest(touches) == "North"
