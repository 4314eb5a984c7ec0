"""The ordinary pack that we draw must be easy for a webcam."""

import cv2
import numpy as np
import pytest

from referee.pack import PACK
from vision.decks import open_deck
from vision.naming import Namer

CARD_PIXELS = 100  # Long: a 720p camera that sees 110 cm of table.


@pytest.fixture(scope="module")
def pack():
    return open_deck("slapjack")


@pytest.fixture(scope="module")
def namer(pack):
    return Namer(pack.faces())


def filmed(face, random, long=CARD_PIXELS):
    """Turned anyhow on a cloth, soft, in warm dim light, with noise, compressed, and found a little amiss."""
    small = cv2.resize(face, (round(long * 63 / 88), long), interpolation=cv2.INTER_AREA)
    height, width = small.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(0, 360), 1)
    turn[:, 2] += long / 2
    picture = cv2.warpAffine(small, turn, (2 * long, 2 * long), borderValue=(60, 100, 50))
    light = random.uniform(0.6, 1) * np.array([random.uniform(0.65, 1), 0.92, 1])
    picture = cv2.convertScaleAbs(
        cv2.GaussianBlur(picture, (0, 0), 0.8) * light + random.normal(8, 4, picture.shape)
    )
    jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 70])[1]
    quad = cv2.transform(np.float32([[[0, 0], [width, 0], [width, height], [0, height]]]), turn)[0]
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR), np.float32(quad + random.normal(0, 1, (4, 2)))


def test_all_52_cards_are_named_at_a_webcams_size(pack, namer):
    random = np.random.default_rng(0)
    named = [namer.name(*filmed(pack.picture(name), random)) for name in PACK]
    assert tuple(naming.likely[0] for naming in named) == PACK
    assert sum(naming.name is None for naming in named) <= 3


def test_no_two_faces_are_alike(namer):
    assert namer.lookalikes() == []
