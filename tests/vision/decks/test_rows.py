import cv2
import numpy as np
import pytest

from vision.decks.rows import in_rows
from vision.geometry import frame_of, project


@pytest.mark.parametrize("degrees", [0, 12, -12])
@pytest.mark.parametrize("slant", [0, 0.0008])
def test_four_rows_of_thirteen_are_read_from_a_turned_and_slanting_camera(degrees, slant):
    random = np.random.default_rng(0)
    view = np.vstack([cv2.getRotationMatrix2D((500, 200), degrees, 1), (slant / 4, slant, 1)])
    laid = [random.normal((75 * x, 105 * y), 4) for y, x in np.ndindex(4, 13)]
    order = random.permutation(52)
    rows = in_rows([project(view, frame_of(63, 88) + np.float32(laid[card])) for card in order])
    assert [order[row].tolist() for row in rows] == np.arange(52).reshape(4, 13).tolist()
