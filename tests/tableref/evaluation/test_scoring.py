import numpy as np

from tableref.evaluation.labels import Label
from tableref.evaluation.plots import Plots
from tableref.evaluation.scoring import Score, detections_in, outcomes_of, score_picture
from vision.types import FoundCard, Naming

PICTURE = np.zeros((200, 1000, 3), np.uint8)


def finding(*boxes):
    quads = [np.array([(a, b), (c, b), (c, d), (a, d)], np.float32) for a, b, c, d in boxes]
    return lambda _: [FoundCard(quad, 1.0, 0.0) for quad in quads]


class Says:
    """Names a card by its left edge."""

    names = ("ant", "bee")

    def __init__(self, answers):
        self.answers = answers

    def name(self, picture, quad, without=None, covers=()):
        name = self.answers.get(quad[0, 0])
        return Naming(None if name == without else name, 1.0, ())


def test_a_card_is_found_from_half_overlap():
    label = [Label((0, 0, 100, 100), None)]
    assert score_picture(PICTURE, label, True, finding((0, 0, 50, 100)), None) == Score(1, 1, 1, 0)
    assert score_picture(PICTURE, label, True, finding((0, 0, 49, 100)), None) == Score(1, 1, 0, 1)


def test_the_box_is_clipped_to_the_picture():
    label = [Label((0, 0, 30, 100), None)]
    assert score_picture(PICTURE, label, True, finding((-70, 0, 30, 100)), None).found == 1


def test_detections_and_labels_pair_one_to_one():
    near, far = (0, 0, 100, 100), (10, 0, 110, 100)
    assert score_picture(PICTURE, [Label(near, None)], True, finding(near, far), None) == Score(1, 1, 1, 1)
    assert score_picture(PICTURE, [Label(near, None), Label(far, None)], True, finding(near), None).found == 1


def test_nothing_is_extra_in_an_incomplete_picture():
    assert score_picture(PICTURE, [], False, finding((0, 0, 50, 50)), None).extra == 0


def test_right_wrong_unsure_untaught_and_missed():
    boxes = [(left, 0, left + 90, 100) for left in range(0, 600, 100)]
    labels = [Label(box, name) for box, name in zip(boxes, ["ANT", "ant", "ant", "cow", "bee"], strict=False)]
    find, namer = finding(*boxes[:4], boxes[5]), Says({0: "ant", 100: "bee", 300: "bee"})
    assert score_picture(PICTURE, labels, True, find, namer) == Score(
        photos=1, cards=5, found=4, extra=1, taught=4, right=1, wrong=1, named_when_left_out=1
    )
    plots = Plots()
    plots.note(
        "set",
        "photo",
        PICTURE,
        outcomes_of(PICTURE, labels, True, detections_in(PICTURE, find, namer), namer),
    )
    assert plots.failures == {"wrong": 1, "unsure": 1, "missed": 1, "extra": 1}
    assert set(plots.confusion) == {
        *(("ant", "ant"), ("ant", "bee"), ("ant", "(unsure)"), ("bee", "(missed)")),
        *(("(card)", "(card)"), ("(no card)", "(card)")),
    }
