import cv2
import numpy as np
import pytest

from vision.decks import BUILT_IN, open_deck
from vision.decks.twins import twins
from vision.pictures import picture_files, read_picture


@pytest.mark.parametrize(
    "changed",
    [
        lambda face: face,
        lambda face: face[::-1, ::-1],
        lambda face: face[3:-1, 1:-3],
        lambda face: cv2.resize(face, (120, 170), interpolation=cv2.INTER_AREA),
        lambda face: (face * 0.8 + 10).astype(np.uint8),
        lambda face: cv2.imdecode(cv2.imencode(".jpg", face, [cv2.IMWRITE_JPEG_QUALITY, 50])[1], 1),
    ],
    ids=["copied", "upside down", "cut differently", "smaller", "dimmer", "compressed"],
)
def test_one_picture_under_two_names_is_found(changed, mice):
    faces = [("chef", mice["chef"]), ("king", mice["king"]), ("cook", changed(mice["chef"]))]
    assert list(twins(faces)) == [(0, 2)]


def test_one_picture_twice_under_one_name_is_no_fault(mice):
    assert not list(twins([("chef", mice["chef"])] * 2))


@pytest.mark.parametrize("deck", BUILT_IN)
def test_the_built_in_faces_all_differ(deck):
    assert not list(twins(list(open_deck(deck).faces())))


def test_faces_that_differ_in_one_small_digit_are_not_twins(mice):
    def marked(digit):
        return cv2.putText(
            mice["painter"].copy(), digit, (160, 28), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (0, 0, 0), 1
        )

    assert not list(twins([(digit, marked(digit)) for digit in "1235689"]))


@pytest.mark.parametrize("photos", ["set-tomwhite", "poker-webcam-felt"])
def test_real_cards_that_are_merely_similar_are_not_twins(photos, real_material):
    files = picture_files(real_material / "photos" / photos / "references")
    assert len(files) > 50
    assert not list(twins([(path.stem, read_picture(path)) for path in files]))
