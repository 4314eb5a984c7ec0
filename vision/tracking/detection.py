"""The finder and the namer, run on one region of a frame, in the pixels of a thumbnail."""

from dataclasses import replace

import cv2
import numpy as np

from vision.finding import Finder
from vision.fitting import top_card
from vision.geometry import flatten, frame_of, overlap, upright
from vision.mirror import Mirror
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import Thumbnail, middle_of
from vision.tracking.appearance import CLEAR, Appearance
from vision.tracking.layout import Detection
from vision.tracking.plane import Plane
from vision.types import FoundCard, Mask, Naming, Point, Quad

FLAT_SIZE = (126, 176)
GUESSED_LENGTHS = (1 / 6.5, 1 / 2.8)  # Of the picture's short side. The finder sees half and twice each.
ODD_SIZE = 1.6  # Times longer or shorter than this table's cards.
LEGIBLE = 0.7  # The share of a card that shows.
ITS_PLACE = 0.6  # Overlap.
AROUND_CARDS = 2.6  # The least that is searched each way, so that the whole card is inside.


class CardDetector:
    def __init__(self, finder: Finder, mirror: Mirror, plane: Plane) -> None:
        self._finder, self._mirror, self._plane = finder, mirror, plane

    def find(self, thumbnail: Thumbnail, region: Mask | None) -> list[FoundCard]:
        """The cards in a region, or in the whole picture, least covered first."""
        plane, middle, box = self._plane, self._plane.middle, None
        if region is not None:
            x, y, *sides = cv2.boundingRect(region)
            middle = complex(x + sides[0] / 2, y + sides[1] / 2)
            across = plane.width(middle) * (1 if plane.is_measured else 1.5)
            width, height = (max(side + across, AROUND_CARDS * across) for side in sides)
            corners = self._in_picture(
                thumbnail,
                frame_of(width, height)
                + np.array([middle.real - width / 2, middle.imag - height / 2], np.float32),
            )
            box = [*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()]
        lengths = (
            [plane.width(middle) * plane.length]
            if plane.is_measured
            else [min(plane.size) * it for it in GUESSED_LENGTHS]
        )
        picture, zoom = self._mirror.righted(thumbnail.full), thumbnail.to_frame[0, 0]
        tries = (self._finder.find(picture, length * zoom, box) for length in lengths)
        found = max(tries, key=lambda cards: sum(card.confidence**4 for card in cards))
        return [card for it in found if (card := self._sized(thumbnail, it))]

    def check(self, thumbnail: Thumbnail, quad: Quad) -> FoundCard | None:
        """The card that lies about there. It needs no detector."""
        card = self._finder.check(
            self._mirror.righted(thumbnail.full), self._in_picture(thumbnail, upright(quad))
        )
        return card and self._sized(thumbnail, card)

    def top_of_pile(self, thumbnail: Thumbnail, middle: Point) -> Quad | None:
        """The corners of a taught face that shows whole there. The outliner is apt to go round a pile."""
        if not (self._mirror.namer and self._plane.is_measured):
            return None
        like = thumbnail.in_frame(self._plane.card_at(middle))
        spot = self._mirror.across(thumbnail.full, like)
        like = like - like.mean(axis=0) + spot.mean(axis=0)
        quad = top_card(self._mirror.righted(thumbnail.full), spot, like, self._mirror.namer)
        card = None if quad is None else self._sized(thumbnail, FoundCard(quad, 1.0, 0.0))
        return card.quad if card else None

    def read(self, evidence: FrameEvidence, card: FoundCard, is_urgent: bool) -> Detection:
        """Naming is dear, so a card that fingers hide much of is only guessed at, unless it is urgent."""
        thumbnail, quad, naming = evidence.thumbnail, card.quad, Naming(None, 0.0, ())
        appearance = Appearance(evidence, quad)
        if is_urgent or appearance.seen > LEGIBLE:
            naming = self._mirror.name(thumbnail.full, thumbnail.in_frame(quad))
        if not naming.name and appearance.seen < CLEAR:
            guess = replace(self.guess(thumbnail, quad), name=None)
            naming = max(guess, naming, key=lambda it: it.confidence)
        elif not naming.name and naming.likely:  # A card is often unsure only because its corners are off.
            exact = self.top_of_pile(thumbnail, middle_of(quad))
            if exact is not None and ITS_PLACE < overlap(exact, quad) < 1:
                again = self._mirror.name(thumbnail.full, thumbnail.in_frame(exact))
                if again.confidence > naming.confidence:
                    quad, naming, appearance = exact, again, Appearance(evidence, exact)
        flat = flatten(thumbnail.full, thumbnail.in_frame(quad), *FLAT_SIZE)
        return Detection(quad, card.confidence, card.covered, naming, flat, appearance)

    def guess(self, thumbnail: Thumbnail, quad: Quad) -> Naming:
        """For a card of which only a part shows."""
        if self._mirror.namer is None:
            return Naming(None, 0.0, ())
        return self._mirror.namer.guess(
            self._mirror.righted(thumbnail.full), self._in_picture(thumbnail, quad)
        )

    def _in_picture(self, thumbnail: Thumbnail, quad: Quad) -> Quad:
        """The networks are shown the frame the right way round."""
        return self._mirror.across(thumbnail.full, thumbnail.in_frame(quad))

    def _sized(self, thumbnail: Thumbnail, card: FoundCard) -> FoundCard | None:
        quad = thumbnail.from_frame(self._mirror.across(thumbnail.full, card.quad))
        return (
            None
            if self._plane.is_measured and self._plane.oddness(quad) > ODD_SIZE
            else replace(card, quad=quad)
        )
