"""Near-twins: shots of the same cards, lying in the same places, in the same scene."""

from collections import defaultdict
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
        self._places: dict[tuple[Names, int, int], list[tuple[Shot, Picture]]] = defaultdict(list)

    def add(self, shot: Shot) -> None:
        self._places[place_of(shot)].append((shot, direction(shot)))

    def twins(self, shot: Shot) -> list[Shot]:
        (cards, x, y), own = place_of(shot), direction(shot)
        around = product((cards,), (x - 1, x, x + 1), (y - 1, y, y + 1))
        near = (each for place in around for each in self._places.get(place, ()))
        return [other for other, sketch in near if own @ sketch > SAME_SCENE and same_cards(shot, other)]


def place_of(shot: Shot) -> tuple[Names, int, int]:
    """Its cards' names, and the cell in which their middle lies."""
    corners = [corner for label in shot.labels for corner in label.corners] or [(0, 0)]
    x, y = np.mean(corners, axis=0) / (shot.width, shot.height) * CELLS
    return tuple(sorted(label.name or "" for label in shot.labels)), int(x), int(y)
