"""Everyone can see the screen, so a match's pictures show only the public parts of the table."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import cv2
import numpy as np

from referee.sightings import Place
from referee.zones import MIDDLE, Point, Zone
from vision.types import Picture, Quad

MIDDLE_RADIUS = 0.25  # Of the picture's shorter side: what is shown until the piles or the nest are found.
FADE_CARD_WIDTHS = 0.15  # The soft rim, which lies inside what is shown.
CLOTH = (40, 46, 30)  # Blue, green, red. Not taken from the picture, so that nothing of it survives.
AT_SEATS = ("row", "hand")  # Faces and hidden hands are close by, so of these zones only the cards show.
AROUND_CARD = 1.25  # Times its size.
BLURRED_PIXELS = 160  # The longer side.
BLUR_PASSES = 3

Outline = tuple[Point, ...]  # A card's corners, as fractions of the picture.


def public_zones(
    found: Sequence[Zone], pins: Mapping[str, Point], width: int, height: int
) -> tuple[Zone, ...]:
    """The game's zones, and the pins of those that it has not found. With neither, the middle."""
    card, names = MIDDLE_RADIUS * min(width, height) / 2, {zone.name for zone in found}
    awaited = {name: at for name, at in pins.items() if name not in names}
    places = awaited if found or awaited else {"middle": MIDDLE}
    return (*found, *(Zone(name, Place(*at, card / width, card / height), 2) for name, at in places.items()))


def is_inside(zones: Sequence[Zone], x: float, y: float) -> bool:
    return any(zone.place.distance(x, y) <= zone.radius for zone in zones)


def outline_of(quad: Quad, picture: Picture) -> Outline:
    return tuple((round(x, 3), round(y, 3)) for x, y in (quad / picture.shape[1::-1]).tolist())


def public_mask(height: int, width: int, zones: Iterable[Zone], lying: Iterable[Outline]) -> Picture:
    """1 in the piles, the nest and the lying cards, and 0 wherever a face or a hidden hand may be."""
    inside = np.zeros((height, width), np.uint8)
    for zone in zones:
        if zone.name not in AT_SEATS:
            place = zone.place
            size = (2 * zone.radius * place.card_x * width, 2 * zone.radius * place.card_y * height)
            cv2.ellipse(inside, ((place.x * width, place.y * height), size, 0), (1,), cv2.FILLED)
    for outline in lying:
        corners = np.array(outline) * (width, height)
        corners += (corners - corners.mean(axis=0)) * (AROUND_CARD - 1)
        cv2.fillConvexPoly(inside, corners.round().astype(np.int32), (1,))
    return inside


def masked(picture: Picture, zones: tuple[Zone, ...], lying: tuple[Outline, ...] = ()) -> Picture:
    cloth, box, shown, hidden = stencil(picture.shape[0], picture.shape[1], zones, lying)
    result = cloth.copy()
    if shown.size:
        result[box] = cv2.blendLinear(picture[box], cloth[box], shown, hidden)
    return result


def blurred_beyond(picture: Picture, public: Picture) -> Picture:
    """Arms can still be followed in the rest, but no face is known there and no card is read."""
    height, width = public.shape
    coarse = shrunk(picture, BLURRED_PIXELS)
    for _ in range(BLUR_PASSES):  # A median keeps an arm's outline. With a soft one it passes for a shadow.
        coarse = cv2.medianBlur(coarse, 5)
    blurred = cv2.resize(coarse, (width, height))
    return cv2.copyTo(picture, public, blurred)


@lru_cache(maxsize=3)  # The window's size, the album's and the photo finish's.
def stencil(
    height: int, width: int, zones: tuple[Zone, ...], lying: tuple[Outline, ...]
) -> tuple[Picture, tuple[slice, slice], Picture, Picture]:
    """The cloth, the box around all that is shown, and in that box the weights of picture and cloth."""
    inside = public_mask(height, width, zones, lying)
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
