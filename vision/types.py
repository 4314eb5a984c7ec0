"""The plain values that pass between the stages of seeing."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[Any]  # Rows × columns × BGR, uint8, unless said otherwise.
Quad = NDArray[np.float32]  # 4 × 2 pixel corners, clockwise; the first edge is one of the card's short ones.
Mask = NDArray[Any]  # Rows × columns, uint8, 0 or 1.
Point = complex  # x + yi, so that turning is a product and a distance is `abs`.


@dataclass(frozen=True, slots=True)
class Frame:
    t: float  # Seconds from the start of the source.
    picture: Picture


@dataclass(frozen=True, slots=True)
class FoundCard:
    quad: Quad  # The whole card, also where something covers it.
    confidence: float
    covered: float  # The share of it under other cards or hands, or outside the picture.


@dataclass(frozen=True, slots=True)
class Naming:
    name: str | None  # None when unsure.
    confidence: float
    likely: tuple[str, ...]  # The closest names, best first, also when unsure.
    chances: tuple[float, ...] = ()  # Of each of those. What is left of 1 is for any other face, or none.
