"""Finds out from the cards whether a camera mirrors its picture, and names them the right way round."""

from collections.abc import Sequence
from math import log

import cv2
import numpy as np

from vision.geometry import upright
from vision.naming import Namer
from vision.types import Naming, Picture, Quad

# A face's lead is the logarithm of how much better it fits its taught picture one way round than the other.
LEAST_LEAD = 2.5  # A symmetric face leads by up to 1 either way, and says nothing.
MOST_LEAD = 7.0  # So that no one card settles it.
SETTLED_LEAD = 18.0  # Of all faces together. From then on, each card is read one way only.
LEAST_CHANCE = 1e-6


class Mirror:
    """For one camera, or one photo. `mirrored` is None unless the user has said."""

    def __init__(self, namer: Namer | None, mirrored: bool | None = None) -> None:
        self.namer, self._said = namer, mirrored
        self._leads: dict[str, float] = {}  # Towards a mirror. By name, so a card read often counts once.
        self._latest: tuple[Picture, Picture] | None = None

    @property
    def is_mirrored(self) -> bool:
        return self._lead > 0 if self._said is None else self._said

    def righted(self, picture: Picture) -> Picture:
        return self._flipped(picture) if self.is_mirrored else picture

    def across(self, picture: Picture, quad: Quad) -> Quad:
        """From the picture to the `righted` one, or back."""
        return _reflected(picture, quad) if self.is_mirrored else quad

    def name(self, picture: Picture, quad: Quad, covers: Sequence[Quad] = ()) -> Naming:
        """Picture and quad are as the source gives them. The card is also taken as evidence."""
        if self.namer is None:
            return Naming(None, 0.0, ())
        if self._said is not None or abs(self._lead) >= SETTLED_LEAD:
            over = [self.across(picture, it) for it in covers]
            return self.namer.name(self.righted(picture), self.across(picture, quad), covers=over)
        plain = self.namer.name(picture, quad, covers=covers)
        over = [_reflected(picture, it) for it in covers]
        turned = self.namer.name(self._flipped(picture), _reflected(picture, quad), covers=over)
        lead = _fit(turned) - _fit(plain)
        if abs(lead) > LEAST_LEAD and (name := (turned if lead > 0 else plain).name):
            self._leads[name] = float(np.clip(lead, -MOST_LEAD, MOST_LEAD))
        if not self._leads and plain.name and turned.name not in (None, plain.name):
            return Naming(None, 0.5, (plain.name, turned.name or ""), (0.5, 0.5))
        return turned if self.is_mirrored else plain

    def name_all(self, picture: Picture, quads: Sequence[Quad]) -> list[Naming]:
        """For a photo, top cards first. One that is named before the rest have a say is named again."""
        named = [(self.name(picture, it, quads[:place]), self.is_mirrored) for place, it in enumerate(quads)]
        return [
            naming if was_mirrored == self.is_mirrored else self.name(picture, quads[place], quads[:place])
            for place, (naming, was_mirrored) in enumerate(named)
        ]

    @property
    def _lead(self) -> float:
        return sum(self._leads.values())

    def _flipped(self, picture: Picture) -> Picture:
        """Once for a picture, however many cards are asked about."""
        if self._latest is None or self._latest[0] is not picture:
            self._latest = picture, cv2.flip(picture, 1)
        return self._latest[1]


def _reflected(picture: Picture, quad: Quad) -> Quad:
    return upright(np.asarray(quad * (-1, 1) + (picture.shape[1] - 1, 0), np.float32))


def _fit(naming: Naming) -> float:
    """The log odds that it is a taught face at all."""
    chance = min(max(sum(naming.chances), LEAST_CHANCE), 1 - LEAST_CHANCE)
    return log(chance / (1 - chance))
