"""Lays one flat face exactly over another, so that what still differs is the print and not the corners."""

import cv2
import numpy as np

from vision.geometry import frame_of, project
from vision.types import Picture

SKETCH, RIM = 40, 3  # Pixels. The rim is left out, since the table may show there.
STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
FURTHEST = 0.1  # Card sides. Corners are never this far off: a larger move has found something else.


def sketch(flat: Picture) -> Picture:
    """Where the ink is, whatever its colour and however the light falls."""
    grey = cv2.resize(flat, (SKETCH, SKETCH), interpolation=cv2.INTER_AREA).min(axis=2).astype(np.float32)
    ink = cv2.GaussianBlur(grey, (0, 0), 0.7) - cv2.GaussianBlur(grey, (0, 0), 4)
    return np.ascontiguousarray(ink[RIM:-RIM, RIM:-RIM])


def aligned(flat: Picture, onto: Picture) -> Picture:
    """A square picture, moved to fit the `sketch` of another. It stays as it is when nothing fits."""
    seen, unmoved = sketch(flat), np.eye(2, 3, dtype=np.float32)
    try:
        _, fit = cv2.findTransformECC(
            onto, seen, unmoved, cv2.MOTION_AFFINE, STEPS, np.ones(seen.shape, np.uint8), 1
        )
    except cv2.error:
        return flat
    side = len(flat)
    scale, shift = side / SKETCH, (RIM + 0.5) * side / SKETCH - 0.5
    enlarge = np.array([[scale, 0, shift], [0, scale, shift], [0, 0, 1]])
    warp = enlarge @ np.vstack([fit, (0, 0, 1)]) @ np.linalg.inv(enlarge)
    corners = frame_of(side, side)
    if np.abs(project(warp, corners) - corners).max() > FURTHEST * side:
        return flat
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(flat, warp[:2], (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE)
