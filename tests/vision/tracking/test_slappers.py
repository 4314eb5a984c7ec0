from math import inf

import numpy as np

from vision.perception.hands import Hand
from vision.tracking.hands import HandTrack, Pose
from vision.tracking.seats import Signs
from vision.tracking.slappers import owned, slapper_of, uppermost

STEP = 1 / 30


def slapper(down, up=1.5, surprises=(0, 8, 8), covered=0.8, cells=12, hidden=(0, 0)):
    """A hand that flies until it is `down`, and lies on the heap until it is `up`."""
    times = [t for t in np.arange(0, up, STEP).tolist() if not hidden[0] <= t < hidden[1]]
    hands = (Hand(0j, 20j, -1j, cells, 3, 0, float(t > down), 1, covered) for t in times)
    way = [Pose(t, hand, 0j, True) for t, hand in zip(times, hands, strict=True)]
    track = HandTrack(Signs(np.array(surprises, float), np.zeros(len(surprises)), weight=100), way)
    return slapper_of(track, way, [True] * len(way), up)


def test_a_contact_in_plain_view_is_known_to_about_a_frame():
    hand = slapper(0.51)
    assert 0.51 - 2 * STEP < hand.early < 0.51 < hand.late < 0.51 + STEP


def test_a_hidden_contact_is_all_the_time_for_which_it_was_hidden():
    hand = slapper(0.51, hidden=(0.4, 0.8))
    assert (hand.early < 0.4, hand.late >= 0.8, hand.is_timed) == (True, True, False)


def test_a_hand_that_never_shows_again_has_no_latest_time():
    assert slapper(0.51, hidden=(0.4, 9)).late == inf


def test_the_top_hand_came_last_shows_plainly_and_leaves_first():
    under, top = slapper(0.4, up=1.5), slapper(0.5, up=1.35, covered=0.1)
    assert uppermost([under, top]) is top
    assert (top.lies_on(under), under.lies_on(top)) == (True, False)


def test_no_hand_is_on_top_when_the_clock_and_the_heap_disagree():
    assert uppermost([slapper(0.4, covered=0.1), slapper(0.5, up=1.51)]) is None


def test_a_hand_between_two_seats_is_of_the_one_that_has_no_other():
    plain, between = slapper(0.5), slapper(0.4, surprises=(0, 0.5, 8))
    assert owned([plain, between], 3) == [[plain], [between], [None]]


def test_the_last_hand_is_not_given_to_a_seat_for_that_reason_alone():
    plain, last = slapper(0.4), slapper(0.5, surprises=(0, 0.5, 8))
    assert owned([plain, last], 3) == [[plain, last], [last], [None]]


def test_two_hands_that_plainly_look_like_one_seats_may_each_be_theirs():
    first, second = slapper(0.4, surprises=(0, 3.5, 8)), slapper(0.5, surprises=(0, 7, 8))
    assert set(owned([first, second], 3)[0]) == {first, second}
