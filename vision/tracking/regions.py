"""Where the finder is worth running: where a card seems to have come to rest, and no track explains it."""

from collections.abc import Iterable, Iterator

import numpy as np

from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import area, grown, opened, pieces, share, without
from vision.tracking.layout import Layout
from vision.tracking.plane import Plane
from vision.types import Mask

LEAST_SQUARE_CARDS = 0.2
MOVING_SHARE = 0.2  # Of a thing at rest. Fingers may move on it.
CHANGED_SHARE = 0.2
AGAIN_SECONDS = 0.09
PATIENCE_SECONDS = 0.8  # What has been at rest for so long, and is still no card, is left alone.


class Regions:
    def __init__(self, plane: Plane, layout: Layout) -> None:
        self._plane, self._layout = plane, layout
        self._changed_at, self._looked_at, self._bare_at = np.full((3, *layout.area.shape), -np.inf)
        self._dismissed = np.zeros_like(layout.area)  # The edges of a pile, and what only looks like a card.

    def note(self, evidence: FrameEvidence) -> None:
        bare = without(1 - evidence.hidden, evidence.lying)
        np.copyto(self._changed_at, evidence.t, where=evidence.changed.view(bool))
        np.copyto(self._bare_at, evidence.t, where=bare.view(bool))
        self._dismissed = without(self._dismissed, bare)

    def absent(self, mask: Mask) -> float:
        """When the place was last seen with no card."""
        where = mask.view(bool)
        return min(_median(self._bare_at[where]), _median(self._changed_at[where]))

    def due(self, evidence: FrameEvidence, doubted: Iterable[Mask]) -> Iterator[Mask]:
        wanted = opened(without(evidence.lying, grown(self._layout.area, 1) | self._dismissed), 1)
        for mask in doubted:
            wanted |= mask
        if not area(wanted):
            return
        least = LEAST_SQUARE_CARDS * self._plane.width(self._plane.middle) ** 2
        for region in pieces(wanted, least):
            where = region.view(bool)
            looks, changes = self._looked_at[where], self._changed_at[where]
            looked, rested = _median(looks), max(_median(changes), 0)
            if evidence.t - looked < AGAIN_SECONDS or share(evidence.moving, region) > MOVING_SHARE:
                continue
            # Each further look at the same thing waits as long again as it had then been at rest.
            if np.mean(changes > looks) > CHANGED_SHARE or looked - rested < min(
                evidence.t - looked, PATIENCE_SECONDS
            ):
                self._looked_at[grown(region, 2).view(bool)] = evidence.t
                yield region
            elif looked - rested >= PATIENCE_SECONDS:
                self._dismissed |= region


def _median(values: Mask) -> float:
    return float(np.sort(values)[len(values) // 2]) if len(values) else -np.inf
