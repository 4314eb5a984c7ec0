"""Tells two faces apart by their print, pixel by pixel. The matcher can overlook one small digit."""

import cv2
import numpy as np

from vision.geometry import frame_of
from vision.types import Picture, Quad

PATCH_PX, RIM_PX = 9, 5
CLEARLY = 0.3  # In misfit, where 1 is that of a stroke against bare paper.
TIMES_CLEARER = 2.0  # Than the patch that says most for the other face.


def _strokes(flat: Picture) -> Picture:
    """Fine print, with the faint about as strong as the bold."""
    grey = flat.astype(np.float32) @ np.full(3, 1 / 3, np.float32)
    ink = cv2.GaussianBlur(grey, (0, 0), 0.8) - cv2.GaussianBlur(grey, (0, 0), 2.4)
    return np.asarray(ink / np.sqrt(cv2.GaussianBlur(ink * ink, (0, 0), 5) + 0.3 * np.mean(ink * ink) + 1))


def misfit(view: Picture, face: Picture) -> Picture:
    """How badly each patch of an aligned view fits the face, give or take a pixel."""
    seen, taught = _strokes(view), _strokes(face)
    slipped = (np.roll(taught, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
    squares = np.min([cv2.blur(np.square(seen - it), (PATCH_PX, PATCH_PX)) for it in slipped], axis=0)
    return np.asarray(np.sqrt(squares.clip(0)))


def favour(own: Picture, quad: Quad, rival: Picture, rival_quad: Quad) -> int:
    """Which of two misfits is clearly the smaller: 1 for the first, -1 for the rival, 0 for neither.

    Glare and fingers add as much to one as to the other, so only the faces' own differences are left.
    """
    frame = frame_of(*own.shape[::-1])
    warp = cv2.getPerspectiveTransform(quad, frame) @ cv2.getPerspectiveTransform(frame, rival_quad)
    over = cv2.warpPerspective(rival, warp, own.shape[::-1], own.copy(), borderMode=cv2.BORDER_TRANSPARENT)
    lead = (over - own)[RIM_PX:-RIM_PX, RIM_PX:-RIM_PX]
    most, least = float(lead.max()), float(-lead.min())
    if max(most, least) < max(CLEARLY, TIMES_CLEARER * min(most, least)):
        return 0
    return 1 if most > least else -1
