"""A shot is one kept frame, with a label for each card in it."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from vision.types import Quad

# Pixels from the picture's top left corner, as labelling tools count them. They may lie outside it.
Corners = tuple[tuple[float, float], ...]
SPLITS = ("train", "val", "test")


class Origin(StrEnum):
    MODEL = "model"
    TRACK = "track"  # Read in another frame, and carried to this one.
    USER = "user"
    IMPORTED = "imported"
    SYNTHETIC = "synthetic"


class Reason(StrEnum):
    """Why a frame was kept."""

    CHANGED = "changed"
    HARD = "hard"
    UNSURE = "unsure"
    CORRECTED = "corrected"
    IMPORTED = "imported"
    SYNTHETIC = "synthetic"


@dataclass(frozen=True, slots=True)
class Label:
    corners: Corners  # Of the whole card, also where it is covered.
    name: str | None
    confidence: float = 1.0
    covered: float = 0.0
    origin: Origin = Origin.USER
    track: int | None = None  # In one recording, the labels of one track are of one card.
    box_only: bool = False  # Imported as an upright box: these are not the card's own corners.

    @property
    def quad(self) -> Quad:
        return quad_of(self.corners)

    @property
    def confirmed(self) -> bool:
        return self.origin in (Origin.USER, Origin.IMPORTED, Origin.SYNTHETIC)


@dataclass(frozen=True, slots=True)
class Shot:
    id: str
    recording: str
    t: float  # Seconds into the recording, or a photo's place in its folder.
    width: int
    height: int
    labels: tuple[Label, ...] = ()
    patches: tuple[Corners, ...] = ()  # What looks like a card, and has no label.
    reason: Reason = Reason.CHANGED
    confirmed: bool = False  # Its labels are right, and none is missing.
    layout: int | None = None  # In one recording, the shots of one layout are near-twins.
    split: str | None = None  # Where the set that it was imported from had it.
    sketch: str = ""  # A tiny copy of the picture, by which twins are known.
    source: str = ""  # A digest of its labels as they were imported, to tell when the set has changed.
    rejected: tuple[Corners, ...] = ()  # What the user has said is no card, here or in any other frame.

    @property
    def synthetic(self) -> bool:
        """It is only ever trained on."""
        return self.reason is Reason.SYNTHETIC

    @property
    def held(self) -> bool:
        """It is neither exported nor trained on, since a missed card would be learnt as background."""
        return bool(self.patches)

    @property
    def unnamed(self) -> bool:
        return any(label.name is None for label in self.labels)


def corners_of(quad: Quad) -> Corners:
    """In a quad, a pixel's place is its middle."""
    return tuple((round(x + 0.5, 2), round(y + 0.5, 2)) for x, y in np.asarray(quad).tolist())


def quad_of(corners: Corners) -> Quad:
    return np.array(corners, np.float32) - np.float32(0.5)
