"""Keeps what is not the card out of its comparison with a taught face: fingers, and what is out of view."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.geometry import frame_of, uncovered
from vision.types import Picture, Quad

DARK_LEVELS = 25  # Added before colours are compared as ratios, since black has no colour.
OTHER_COLOUR = 0.45  # The log of that ratio, summed over the channels.
SKIN_RED_TO_GREEN, SKIN_GREEN_TO_BLUE = (1.08, 1.9), (0.9, 1.6)  # Of every tone, in ordinary light.
FINGER = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
SMOOTH = 0.3  # The log of the brightest to the darkest, among neighbouring pixels. Print has more.
SQUARE_SIDES = 1.1  # Length to width.
PLAIN_LEVELS = 20  # Standard deviation.


def fingers(view: Picture, face: Picture) -> Picture:
    """The mask of what is thick, smooth, like skin and unlike the face, and comes in over the card's edge."""
    seen, taught = (cv2.blur(it, (3, 3)).astype(np.float32) + DARK_LEVELS for it in (view, face))
    ratios = np.log(seen / taught)
    light = np.median(ratios[::4, ::4], axis=(0, 1))
    differs = np.abs(ratios - light).sum(axis=2) > OTHER_COLOUR
    skin = (differs & (_is_skin(seen) | _is_skin(seen / np.exp(light)))).astype(np.uint8)
    near = np.ones((3, 3), np.uint8)
    skin = cv2.morphologyEx(skin, cv2.MORPH_CLOSE, near).astype(np.uint8)
    smooth = cv2.morphologyEx(np.log(seen[..., 1]), cv2.MORPH_GRADIENT, near) < SMOOTH
    _, blobs = cv2.connectedComponents(cv2.morphologyEx(skin & smooth, cv2.MORPH_OPEN, FINGER))
    at_edge = np.concatenate([blobs[1], blobs[-2], blobs[:, 1], blobs[:, -2]])
    middles = np.isin(blobs, at_edge[at_edge > 0]).astype(np.uint8)
    # A finger's own edge is not smooth, and its shadow lies beside it.
    return cv2.dilate(cv2.bitwise_and(cv2.dilate(middles, FINGER), skin), FINGER) > 0


def _is_skin(pixels: Picture) -> Picture:
    blue, green, red = pixels.transpose(2, 0, 1)
    ratios = (red / green, SKIN_RED_TO_GREEN), (green / blue, SKIN_GREEN_TO_BLUE)
    return np.asarray(np.all([(least < ratio) & (ratio < most) for ratio, (least, most) in ratios], axis=0))


def moved(mask: Picture, quad: Quad, other: Quad) -> Picture:
    """A mask over one flattened quad, as it lies over another."""
    frame = frame_of(*mask.shape[::-1])
    warp = cv2.getPerspectiveTransform(other, frame) @ cv2.getPerspectiveTransform(frame, quad)
    return cv2.warpPerspective(mask.astype(np.uint8), warp, mask.shape[::-1], flags=cv2.INTER_NEAREST) > 0


def out_of_view(quad: Quad, shape: tuple[int, ...], covers: Sequence[Quad], side: int) -> Picture:
    """The mask of the part of a flattened quad that lies under other cards, or beyond the picture."""
    under = cv2.dilate((~uncovered(quad, list(covers), side)).astype(np.uint8), FINGER) > 0
    return np.asarray(under | uncovered(quad, [frame_of(shape[1], shape[0])], side))


def beyond_disc(side: int, radius_sides: float = 0.47) -> Picture:
    """The mask of the corners of the square around a round card, and of its very edge."""
    rows, columns = np.indices((side, side)) - (side - 1) / 2
    return np.asarray(np.hypot(rows, columns) > radius_sides * side)


def may_be_round(flat: Picture) -> bool:
    """Square, with nothing printed in its corners. A square card like that loses nothing as a round one."""
    if max(flat.shape[:2]) > SQUARE_SIDES * min(flat.shape[:2]):
        return False
    small = cv2.resize(flat, (32, 32), interpolation=cv2.INTER_AREA)
    return bool(small[beyond_disc(32, 0.55)].std(axis=0).max() < PLAIN_LEVELS)


def filled_in(view: Picture, hidden: Picture, face: Picture) -> Picture:
    """The view, with the face's own print, in the view's light, where the card is hidden."""
    seen, taught = (it.astype(np.float32) + DARK_LEVELS for it in (view, face))
    light = np.median((seen[~hidden][::7] / taught[~hidden][::7]), axis=0)
    relit = (taught * light - DARK_LEVELS).clip(0, 255).astype(np.uint8)
    weight = cv2.blur(hidden.astype(np.float32), (3, 3))
    return cv2.blendLinear(relit, view, weight, 1 - weight)
