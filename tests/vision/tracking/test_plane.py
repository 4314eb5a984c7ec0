from math import radians

import numpy as np
import pytest

from tableref.simulator.camera import Camera
from vision.perception.view import View
from vision.tracking.plane import Plane

SIZE = (224, 126)
WIDTH_CM, LENGTH_CM = 6.3, 8.8


def seen(camera, *points):
    rows = np.array([(it.real, it.imag, 0, 1) for it in points]) @ camera.matrix.T
    return (rows[:, :2] / rows[:, 2:] * SIZE - 0.5).astype(np.float32)


def card(camera, middle, turn):
    corners = (complex(x * WIDTH_CM, y * LENGTH_CM) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    return seen(camera, *(middle + it * np.exp(1j * turn) for it in corners))


def measured(degrees):
    camera, plane = Camera(80, 70, radians(degrees), 0.05), Plane(View(SIZE))
    for middle, turn in ((0j, 0.2), (12 - 9j, 1.0), (-14 + 7j, 2.0)):
        plane.measure(card(camera, middle, turn))
    return camera, plane


@pytest.mark.parametrize("degrees", [0, 35, 52])
def test_distances_are_true_at_any_tilt_near_and_far(degrees):
    camera, plane = measured(degrees)
    assert plane.tilt == pytest.approx(degrees, abs=6)
    for start, way in ((-20j, 10), (15j, 10), (-20j, 10j), (-10 + 5j, 10j)):
        one, other = (complex(*it) for it in seen(camera, start, start + way))
        assert plane.apart(one, other) == pytest.approx(10 / WIDTH_CM, rel=0.08)


def test_a_far_card_has_a_cards_size_and_a_near_one_of_the_same_pixels_has_not():
    camera, plane = measured(52)
    far = card(camera, -25j, 0.5)
    assert plane.oddness(far) < 1.1
    assert plane.oddness(far - far.mean(axis=0) + seen(camera, 18j)) > 1.4


def test_one_card_with_a_wrong_corner_does_not_bend_the_table():
    camera, plane = measured(35)
    bent = card(camera, 15 + 10j, 0)
    bent[0] -= 6
    plane.measure(bent)
    assert plane.oddness(card(camera, -15 - 15j, 1)) < 1.15
