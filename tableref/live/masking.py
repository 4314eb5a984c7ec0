"""Everyone can see the screen, so a match's pictures show only the public parts of the table."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import cv2
import numpy as np

from referee.sightings import Place
from referee.zones import Point, Zone
from vision.types import Picture

MIDDLE_RADIUS = 0.25  # Of the picture's shorter side: what is shown until the piles or the nest are found.
FADE_CARD_WIDTHS = 0.2  # The soft rim, which lies inside what is shown.
CLOTH = (40, 46, 30)  # Blue, green, red. Not taken from the picture, so that nothing of it survives.


def public_zones(
    found: Sequence[Zone], pins: Mapping[str, Point], width: int, height: int
) -> tuple[Zone, ...]:
    """The game's zones; while it has none, the places that the table file pins, or else the middle."""
    if found:
        return tuple(found)
    card = MIDDLE_RADIUS * min(width, height) / 2
    places = pins.values() or [(0.5, 0.5)]
    return tuple(Zone("middle", Place(x, y, card / width, card / height), 2) for x, y in places)


def is_inside(zones: Sequence[Zone], x: float, y: float) -> bool:
    return any(zone.place.distance(x, y) <= zone.radius for zone in zones)


def masked(picture: Picture, zones: tuple[Zone, ...]) -> Picture:
    cloth, box, shown, hidden = stencil(picture.shape[0], picture.shape[1], zones)
    result = cloth.copy()
    if shown.size:
        result[box] = cv2.blendLinear(picture[box], cloth[box], shown, hidden)
    return result


@lru_cache(maxsize=3)  # The window's size, the album's and the photo finish's.
def stencil(
    height: int, width: int, zones: tuple[Zone, ...]
) -> tuple[Picture, tuple[slice, slice], Picture, Picture]:
    """The cloth, the box around all that is shown, and in that box the weights of picture and cloth."""
    inside = np.zeros((height, width), np.uint8)
    for zone in zones:
        place = zone.place
        size = (2 * zone.radius * place.card_x * width, 2 * zone.radius * place.card_y * height)
        cv2.ellipse(inside, ((place.x * width, place.y * height), size, 0), (1,), cv2.FILLED)
    fade = max(1.0, FADE_CARD_WIDTHS * width * min((zone.place.card_x for zone in zones), default=0))
    x, y, across, down = cv2.boundingRect(inside)
    box = np.s_[y : y + down, x : x + across]
    shown = np.clip(cv2.distanceTransform(inside, cv2.DIST_L2, 5)[box] / np.float32(fade), 0, 1)
    return np.full((height, width, 3), CLOTH, np.uint8), box, shown, 1 - shown


def shrunk(picture: Picture, longest: int) -> Picture:
    scale = longest / max(picture.shape[:2])
    if scale >= 1:
        return picture
    # Averaging is several times slower, and needed only where pixels would be skipped.
    way = cv2.INTER_AREA if scale < 0.5 else cv2.INTER_LINEAR
    height, width = (max(1, round(side * scale)) for side in picture.shape[:2])
    return cv2.resize(picture, (width, height), interpolation=way)
