"""Looking closely: the finder and the namer in the pixels of a glance, and the size of a card here."""

from collections import deque
from dataclasses import replace
from math import dist
from statistics import median

import cv2
import numpy as np

from vision.finding import Finder
from vision.fitting import top_card
from vision.geometry import card_size, flatten, frame_of
from vision.mirror import Mirror
from vision.types import FoundCard, Naming, Picture, Quad
from vision.watching.glance import Glance, Mask

FLAT_SIZE = (126, 176)
GUESSED_WIDTH = 1 / 7.5  # Of the picture's short side, until a card has been measured.
GUESSED_LENGTHS = (1 / 6.5, 1 / 2.8)  # Likewise. The finder sees half and twice each.
ARM_SCALES = (1 / 18, 1 / 4.5)  # Likewise. Arms are not followed at a scale beyond these.
USUAL_SHAPES = (1.25, 1.75)  # Length to width.
USUAL_SIZE = 1.3
ODD_SIZE = 1.5  # Times longer or shorter than this table's cards: more than perspective explains.
AROUND = 1.0  # Card widths around a change, in which the rest of the card may lie.
MEASURED_CARDS = 9


class Sight:
    def __init__(self, finder: Finder, mirror: Mirror, shape: tuple[int, ...]) -> None:
        self._finder, self._mirror, self._namer = finder, mirror, mirror.namer
        self._short_side = min(shape[:2])
        self._measured: deque[Quad] = deque(maxlen=MEASURED_CARDS)
        self._usual = (0.0, 0.0)  # Their width and length.
        self._length: float | None = None
        self.card = GUESSED_WIDTH * self._short_side  # The width of a card.

    @property
    def measured(self) -> bool:
        return self._length is not None

    def measure(self, quad: Quad) -> None:
        """Takes the size of what is surely a card, and no tile or label."""
        self._measured.append(quad)
        width, self._length = (median(sides) for sides in zip(*map(card_size, self._measured), strict=True))
        self._usual = (width, self._length)
        least, most = (self._short_side * scale for scale in ARM_SCALES)
        self.card = float(np.clip(width, least, most))

    def find(self, glance: Glance, spot: Mask | None = None) -> list[FoundCard]:
        """The cards at a spot, or in the whole picture, least covered first."""
        picture, region = self._mirror.righted(glance.full), None
        if spot is not None:
            x, y, width, height = cv2.boundingRect(spot)
            around = self.card * (
                AROUND if min(width, height) < self.card or not self.measured else AROUND / 2
            )
            box = frame_of(width + 2 * around, height + 2 * around) + np.float32(0.5 - around) + (x, y)
            corners = self._in_picture(glance, box)
            region = [*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()]
        lengths = [self._length] if self._length else [self._short_side * share for share in GUESSED_LENGTHS]
        tries = (self._finder.find(picture, length * glance.zoom, region) for length in lengths)
        found = max(tries, key=lambda cards: sum(card.confidence**4 for card in cards))
        cards = [replace(card, quad=self._in_glance(glance, card.quad)) for card in found]
        return [card for card in cards if self._fits(card.quad)]

    def check(self, glance: Glance, quad: Quad) -> FoundCard | None:
        card = self._finder.check(self._mirror.righted(glance.full), self._in_picture(glance, quad))
        card = card and replace(card, quad=self._in_glance(glance, card.quad))
        return card if card and self._fits(card.quad) else None

    def top_of_pile(self, glance: Glance, spot: Quad) -> Quad | None:
        """The exact corners of a taught face that shows whole there."""
        if not (self._namer and self._measured):
            return None
        like = min(self._measured, key=lambda quad: dist(quad.mean(axis=0), spot.mean(axis=0)))
        picture = self._mirror.righted(glance.full)
        quad = top_card(picture, self._in_picture(glance, spot), self._in_picture(glance, like), self._namer)
        quad = None if quad is None else self._in_glance(glance, quad)
        return quad if quad is not None and self._fits(quad) else None

    def name(self, glance: Glance, quad: Quad) -> Naming:
        return self._mirror.name(glance.full, glance.in_frame(quad))

    def guess(self, glance: Glance, quad: Quad) -> Naming:
        if self._namer is None:
            return Naming(None, 0.0, ())
        return self._namer.guess(self._mirror.righted(glance.full), self._in_picture(glance, quad))

    @staticmethod
    def flat(glance: Glance, quad: Quad) -> Picture:
        return flatten(glance.full, glance.in_frame(quad), *FLAT_SIZE)

    def is_shaped_like_a_card(self, quad: Quad) -> bool:
        """For what has no name to vouch for it: a tile, a coaster or a printed box may be found too."""
        width, length = card_size(quad)
        if not self._measured:
            return USUAL_SHAPES[0] < length / max(width, 1) < USUAL_SHAPES[1]
        sides = zip((width, length), self._usual, strict=True)
        return all(1 / USUAL_SIZE < side / usual < USUAL_SIZE for side, usual in sides)

    def _in_picture(self, glance: Glance, quad: Quad) -> Quad:
        """The networks are shown the frame the right way round."""
        return self._mirror.across(glance.full, glance.in_frame(quad))

    def _in_glance(self, glance: Glance, quad: Quad) -> Quad:
        return glance.from_frame(self._mirror.across(glance.full, quad))

    def _fits(self, quad: Quad) -> bool:
        return self._length is None or 1 / ODD_SIZE < card_size(quad)[1] / self._length < ODD_SIZE
