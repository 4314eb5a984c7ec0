"""Whether a card still lies exactly where it lay, from a picture of it and its outline."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from vision.geometry import flatten, frame_of, project
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import area, filled, grown
from vision.types import Mask, Picture, Quad

SIZE = (36, 48)  # Pixels: a corner's digit is still a few of them.
MARGIN = 1.1  # Times the card's size, so that its outline is in the picture.
CLEAR = 0.93  # The share of a card that shows, when no finger is on it.
UNTOUCHED, SAME_FACE = 0.8, 0.6  # Correlation.
WORST_SPOT = 0.085  # Another face of the same deck differs by more than this somewhere, and noise by less.

_FACE = np.s_[6:-6, 6:-6]  # The outline is the same either way up.
_SURROUNDINGS = np.pad(np.zeros((SIZE[1] - 4, SIZE[0] - 4), np.uint8), 2, constant_values=1)


@dataclass(frozen=True, slots=True)
class Comparison:
    showing: float  # The share of the card that could be compared.
    correlation: float
    worst_spot: float = 0.0  # The largest difference, as a share of the light there.

    @property
    def is_untouched(self) -> bool:
        return self.correlation > UNTOUCHED and self.worst_spot < WORST_SPOT


class Appearance:
    def __init__(self, evidence: FrameEvidence, quad: Quad) -> None:
        middle = quad.mean(axis=0)
        self._outline = ((quad - middle) * MARGIN + middle).astype(np.float32)
        self._inwards = cv2.getPerspectiveTransform(self._outline, frame_of(*SIZE))
        self._detail, self._unseen = self._detail_in(evidence), self._under(evidence.body, 1)
        self.seen = 1 - area(self._unseen) / self._unseen.size  # The share of it that no hand hid.

    def compare(
        self, evidence: FrameEvidence, hidden: Mask, covers: Iterable[Quad] = (), within: Quad | None = None
    ) -> Comparison:
        """Leaves out what is hidden, or was. Of a part, also the table around it, which never changes."""
        unseen: Mask = self._unseen | self._under(hidden, 0)
        if quads := [project(self._inwards, it) for it in covers]:
            unseen |= grown(filled(SIZE[::-1], *quads), 2) | _SURROUNDINGS
        if within is not None:
            unseen |= grown(1 - filled(SIZE[::-1], project(self._inwards, within)), 1) | _SURROUNDINGS
        if not (showing := 1 - area(unseen) / unseen.size):
            return Comparison(0.0, 0.0)
        weights = cv2.merge([1 - unseen] * 3)
        then, now = self._detail * weights, self._detail_in(evidence) * weights
        return Comparison(
            showing, correlation(then, now), float(cv2.blur(cv2.absdiff(then, now), (6, 6)).max())
        )

    def turned_over(self, other: "Appearance") -> float:
        """How much better the other fits this face when it lies the other way up on the table."""
        ways = (it._outline[:2].sum(axis=0) - it._outline[2:].sum(axis=0) for it in (self, other))
        same, opposite = (
            correlation(self._detail[_FACE], it[_FACE]) for it in (other._detail, other._detail[::-1, ::-1])
        )
        return (opposite - same) * float(np.sign(np.dot(*ways))) * (max(same, opposite) > SAME_FACE)

    def _under(self, mask: Mask, spare: int) -> Mask:
        return cv2.warpPerspective(grown(mask, spare), self._inwards, SIZE, flags=cv2.INTER_NEAREST)

    def _detail_in(self, evidence: FrameEvidence) -> Picture:
        """Each pixel against the light around it, so that shadows and exposure count for little."""
        thumbnail = evidence.thumbnail
        flat = flatten(thumbnail.full, thumbnail.in_frame(self._outline), *SIZE).astype(np.float32) + 30
        return cv2.GaussianBlur(flat, (3, 3), 0) / cv2.blur(flat, (7, 7)) - 1


def correlation(one: Picture, other: Picture) -> float:
    return float(np.vdot(one, other) / (np.sqrt(np.vdot(one, one) * np.vdot(other, other)) + 1e-6))
