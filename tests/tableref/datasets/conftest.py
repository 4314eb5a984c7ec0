from functools import cache

import cv2
import numpy as np
import pytest

from tableref.datasets.dataset import open_or_begin
from tableref.datasets.shots import Label, Origin, Shot, corners_of
from tableref.datasets.twins import sketch_of
from vision.decks import open_deck
from vision.geometry import frame_of
from vision.pictures import as_jpeg

MICE = ("chef", "pirate", "wizard", "king", "astronaut", "dancer")


@cache
def face(name):
    return cv2.resize(open_deck("mice").picture(name), (100, 140), interpolation=cv2.INTER_AREA)


class Cloth:
    """Paints mice on felt. A card is its name, its middle and its turn in degrees."""

    size = (480, 270)

    @staticmethod
    def quad(x, y, turn=0):
        corners = np.array([(-29, -40), (29, -40), (29, 40), (-29, 40)], np.float32)
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        return (corners @ np.array([[cos, sin], [-sin, cos]]) + (x, y)).astype(np.float32)

    def paint(self, *cards, seed=0):
        noise = np.random.default_rng(seed).normal(0, 2, (*self.size[::-1], 1))
        picture = (noise + np.array((60, 100, 45))).astype(np.uint8)
        for name, *pose in cards:
            warp = cv2.getPerspectiveTransform(frame_of(100, 140), self.quad(*pose))
            cv2.warpPerspective(face(name), warp, self.size, picture, borderMode=cv2.BORDER_TRANSPARENT)
        return picture

    def layout(self, number):
        """Another for each number."""
        dice = np.random.default_rng(number)
        return [
            (
                MICE[(number + place) % len(MICE)],
                90 + 150 * place + dice.uniform(-20, 20),
                dice.uniform(60, 210),
                dice.uniform(-40, 40),
            )
            for place in range(3)
        ]

    def keep(self, name, cards, t, recording="evening", **fields):
        picture = self.paint(*cards, seed=sum(f"{recording}{t}".encode()) * 1000 + int(t))
        labels = tuple(
            Label(corners_of(self.quad(*pose)), card, 0.9, 0.1, Origin.MODEL, place)
            for place, (card, *pose) in enumerate(cards)
        )
        fields = {"labels": labels, "sketch": sketch_of(picture), **fields}
        return open_or_begin(name).add(Shot("", recording, t, *self.size, **fields), as_jpeg(picture))


@pytest.fixture
def cloth():
    return Cloth()


@pytest.fixture
def mice(cloth):
    """A dataset of ten layouts. In the last, a card hangs over the picture's edge."""
    open_or_begin("mice").describe(MICE, deck="mice")
    for number in range(9):
        cloth.keep("mice", cloth.layout(number), number)
    cloth.keep("mice", [("king", 12, 100, 30), ("chef", 300, 100, 0)], 9)
    return open_or_begin("mice")
