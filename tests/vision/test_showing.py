import numpy as np

from vision.geometry import frame_of, overlap, shared_area
from vision.showing import outlines_shown
from vision.types import FoundCard

TOP = frame_of(60, 90)


def under(across, covered):
    return FoundCard(TOP + np.float32((across, 0)), 0.9, covered)


def test_a_card_that_peeps_out_is_outlined_on_that_side():
    lower = under(15, 0.75)
    top, shown = outlines_shown([FoundCard(TOP, 0.9, 0.0), lower])
    assert np.array_equal(top, TOP)
    assert 0.5 < overlap(shown, lower.quad) < 0.65
    assert shown[:, 0].max() == lower.quad[:, 0].max()
    assert shared_area(shown, TOP) < shared_area(lower.quad, TOP)


def test_a_card_that_mostly_shows_or_is_under_no_card_keeps_its_corners():
    for lower in (under(45, 0.25), under(200, 0.6)):
        assert np.array_equal(outlines_shown([FoundCard(TOP, 0.9, 0.0), lower])[1], lower.quad)
