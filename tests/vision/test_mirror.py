import cv2
import numpy as np
import pytest

from tableref import detect
from vision.decks import open_deck
from vision.mirror import Mirror
from vision.naming import Namer

NAMES = ["back", "cockroach-5", "ant-5", "number-2", "spider-3"]


@pytest.fixture
def faces():
    return dict(open_deck("moth").faces())


def photo(faces, mirrored):
    """The picture, and its cards' corners in the order of `NAMES`."""
    picture, quads = np.full((300, 700, 3), (60, 110, 50), np.uint8), []
    for place, name in enumerate(NAMES):
        left = 30 + 130 * place
        picture[80:220, left : left + 100] = cv2.resize(faces[name], (100, 140), interpolation=cv2.INTER_AREA)
        left = 600 - left if mirrored else left
        quads.append(np.float32([[0, 0], [100, 0], [100, 140], [0, 140]]) + np.float32([left - 0.5, 79.5]))
    return cv2.flip(picture, 1) if mirrored else picture, quads


@pytest.mark.parametrize("mirrored", [False, True])
def test_each_card_is_named_rightly_from_the_first_on(faces, mirrored):
    mirror, (picture, quads) = Mirror(Namer(faces.items())), photo(faces, mirrored)
    assert [mirror.name(picture, quad).name for quad in quads] == NAMES
    assert mirror.is_mirrored == mirrored


def test_a_symmetric_face_says_nothing_however_often_it_is_read(faces):
    half = faces["ant-5"][:, : faces["ant-5"].shape[1] // 2]
    faces["back"] = np.hstack([half, half[:, ::-1]])
    mirror, (picture, quads) = Mirror(Namer(faces.items())), photo(faces, True)
    assert {mirror.name(picture, quads[0]).name for _ in range(10)} == {"back"}
    assert not mirror.is_mirrored
    assert mirror.name(picture, quads[1]).name == NAMES[1]


@pytest.mark.parametrize("said", [False, True])
def test_what_the_user_says_is_not_overruled(faces, said):
    mirror = Mirror(Namer(faces.items()), said)
    mirror.name_all(*photo(faces, not said))
    assert mirror.is_mirrored == said


def test_detect_names_each_photo_its_own_way_round_and_outlines_it_as_it_is(faces, tmp_path):
    for mirrored in (False, True):
        cv2.imwrite(str(tmp_path / f"{mirrored}.png"), photo(faces, mirrored)[0])
    results = detect([tmp_path / "True.png", tmp_path / "False.png"], "moth")
    rows = [[it["name"] for it in sorted(each["cards"], key=lambda it: it["quad"][0])] for each in results]
    assert rows == [NAMES[::-1], NAMES]
