"""Near-twins: shots of the same cards, lying in the same places, in the same scene."""

from itertools import product

import cv2
import numpy as np

from tableref.datasets.shots import Label, Shot
from vision.finding import resized
from vision.geometry import overlap
from vision.types import Picture

SKETCH_SIDE = 16
SKETCH_BYTES = SKETCH_SIDE**2
SAME_SCENE = 0.9  # Correlation of two sketches. Exposure and noise leave it far higher.
SAME_PLACE = 0.8  # Overlap.
CELLS = 60  # Each way. The middles of two twins' cards are less than one apart.
NEAR_PICTURE_SIDES = 0.05

Names = tuple[str, ...]


def sketch_of(picture: Picture) -> str:
    small = resized(picture, (4 * SKETCH_SIDE, 4 * SKETCH_SIDE))
    tiny = cv2.resize(small, (SKETCH_SIDE, SKETCH_SIDE), interpolation=cv2.INTER_AREA)
    return cv2.cvtColor(tiny, cv2.COLOR_BGR2GRAY).tobytes().hex()


def direction(shot: Shot) -> Picture:
    """The product of two is the correlation of their sketches."""
    greys = np.frombuffer(bytes.fromhex(shot.sketch) or bytes(SKETCH_BYTES), np.uint8).astype(np.float32)
    greys -= greys.mean()
    return np.asarray(greys / (np.linalg.norm(greys) + 1e-6))


def is_same_card(one: Label, other: Label) -> bool:
    if one.name and other.name and one.name != other.name:
        return False
    return overlap(one.quad, other.quad) > SAME_PLACE


def shared_cards(one: Shot, other: Shot) -> int:
    return sum(any(is_same_card(label, rival) for rival in other.labels) for label in one.labels)


def same_cards(one: Shot, other: Shot) -> bool:
    return len(one.labels) == len(other.labels) and all(
        any(is_same_card(label, rival) for rival in other.labels) for label in one.labels
    )


class TwinIndex:
    """Finds a shot's twins without comparing it with every other."""

    def __init__(self) -> None:
        self._cells: dict[tuple[Names, int, int], Cell] = {}

    def add(self, shot: Shot) -> None:
        self._cells.setdefault(place_of(shot), Cell()).add(shot)

    def twins(self, shot: Shot) -> list[Shot]:
        (cards, x, y), own = place_of(shot), row_of(shot)
        around = (self._cells.get(place) for place in product((cards,), (x - 1, x, x + 1), (y - 1, y, y + 1)))
        return [other for cell in around if cell for other in cell.like(own) if same_cards(shot, other)]


class Cell:
    """A whole set falls into one if each photo has a card in its middle, so it is searched at once."""

    def __init__(self) -> None:
        self._shots: list[Shot] = []
        self._rows: Picture = np.zeros(0, np.float32)

    def add(self, shot: Shot) -> None:
        row, count = row_of(shot), len(self._shots)
        if count == len(self._rows):
            self._rows = np.resize(self._rows, (2 * count + 1, len(row)))
        self._rows[count] = row
        self._shots.append(shot)

    def like(self, row: Picture) -> list[Shot]:
        rows = self._rows[: len(self._shots)]
        same_scene = np.flatnonzero(rows[:, :SKETCH_BYTES] @ row[:SKETCH_BYTES] > SAME_SCENE)
        apart = np.abs(rows[same_scene, SKETCH_BYTES:] - row[SKETCH_BYTES:]).max(axis=1, initial=0)
        return [self._shots[place] for place in same_scene[apart < NEAR_PICTURE_SIDES]]


def row_of(shot: Shot) -> Picture:
    """Its sketch, and how far across and down its cards lie, in order."""
    middles = np.reshape([label.corners for label in shot.labels], (-1, 4, 2)).mean(axis=1)
    places = np.sort(middles / (shot.width, shot.height), axis=0)
    return np.concatenate([direction(shot), places.ravel()], dtype=np.float32)


def place_of(shot: Shot) -> tuple[Names, int, int]:
    """Its cards' names, and the cell in which their middle lies."""
    corners = [corner for label in shot.labels for corner in label.corners] or [(0, 0)]
    x, y = np.mean(corners, axis=0) / (shot.width, shot.height) * CELLS
    return tuple(sorted(label.name or "" for label in shot.labels)), int(x), int(y)
