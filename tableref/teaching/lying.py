"""Which cards of a cut were left lying since the one before, and so must not be counted again."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2

from vision.geometry import overlap
from vision.naming import alike
from vision.types import Picture, Quad

OBLONG = 1.3  # Length over width.
UNMOVED = 0.88  # IoU. A card laid by hand seldom comes this close to the place of the one before.
NUDGED = 0.45  # Enough where most of the table is as it was: the camera shook, or a hand brushed the cards.


@dataclass(eq=False, slots=True)
class Cutout:
    face: Picture
    place: Quad | None = None  # In the picture, if that held several cards or came from a camera.
    file_name: str | None = None  # Of a picture that held just this card.

    def turn(self) -> None:
        """By a half, or by a quarter if nearly square: to a low camera either side may look the longer."""
        rows, columns = self.face.shape[:2]
        way = cv2.ROTATE_90_CLOCKWISE if rows < OBLONG * columns else cv2.ROTATE_180
        self.face = cv2.resize(cv2.rotate(self.face, way), (columns, rows))


class Lying:
    def __init__(self) -> None:
        self._cards: list[tuple[Cutout, Quad]] = []  # As each was first cut out, and where it was last.

    def firsts(self, cut: Sequence[Cutout]) -> list[Cutout]:
        """For each card of a new cut, its earlier cutout if it has one, or else itself."""
        now = [(cutout, cutout.place) for cutout in cut if cutout.place is not None]
        again = {
            cutout: (first, fit)
            for cutout, place in now
            for first, before in self._cards
            if (fit := overlap(place, before)) > NUDGED and alike(first.face, cutout.face)
        }
        is_same_table = 2 * len(again) > min(len(now), len(self._cards))
        firsts = {cutout: first for cutout, (first, fit) in again.items() if is_same_table or fit > UNMOVED}
        # A card that a hand hides now may show again in the next cut.
        hidden = [
            (first, before)
            for first, before in self._cards
            if is_same_table and all(overlap(place, before) <= NUDGED for _, place in now)
        ]
        self._cards = hidden + [(firsts.get(cutout, cutout), place) for cutout, place in now]
        return [firsts.get(cutout, cutout) for cutout in cut]

    def forget(self, cutouts: Sequence[Cutout]) -> None:
        self._cards = [(first, place) for first, place in self._cards if first not in cutouts]
