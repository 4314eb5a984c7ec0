"""A taught face says exactly where its card's corners are, even on a messy pile."""

from collections.abc import Iterable
from contextlib import suppress

import cv2
import numpy as np

from vision.geometry import flatten, frame_of, overlap, project, upright
from vision.locating import poses
from vision.naming import Namer
from vision.types import Naming, Picture, Quad

SIDE, AROUND = 48, 10  # Pixels: the face, and what is seen of the table on each side of it.
RIM = 2  # Pixels of the face that are left out, since the table may show in a taught picture.
STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-3)
FITS = 0.8  # Correlation.
NEAR = 0.65  # Overlap. A fit that wanders further has found something else.
TRIED = 2  # Of the faces and their turns, the likeliest.
WORTH_FITTING = 0.45  # Correlation, of a rough pose.


def read_exactly(picture: Picture, quad: Quad, namer: Namer) -> tuple[Quad, Naming]:
    """A card is often unsure only because its corners are off, so the taught faces get to set them."""
    naming = namer.name(picture, quad)
    if naming.name:
        return fitted(picture, quad, naming.name, namer), naming
    exact = top_card(picture, quad, quad, namer)
    if exact is not None and overlap(exact, quad) > NEAR and (again := namer.name(picture, exact)).name:
        return exact, again
    return quad, naming


def top_card(picture: Picture, spot: Quad, like: Quad, namer: Namer) -> Quad | None:
    """The corners of a taught face that shows whole near the spot. `like` is any card that lies nearby."""
    for face, score, quad in poses(picture, spot, like, namer.stamps)[:TRIED] if namer.stamps else ():
        if (
            score > WORTH_FITTING
            and (exact := _best_fit(picture, quad, [_ink(namer.views[face])])) is not None
        ):
            return exact
    return None


def fitted(picture: Picture, quad: Quad, name: str | None, namer: Namer) -> Quad:
    """The quad itself, if no face of that name fits."""
    faces = [_ink(view) for view, taught in zip(namer.views, namer.names, strict=False) if taught == name]
    exact = _best_fit(picture, quad, (np.rot90(face, quarters) for face in faces for quarters in range(4)))
    return quad if exact is None else exact


def _best_fit(picture: Picture, quad: Quad, faces: Iterable[Picture]) -> Quad | None:
    back = cv2.getPerspectiveTransform(frame_of(SIDE, SIDE) + np.float32(AROUND), quad)
    wide = SIDE + 2 * AROUND
    seen = _ink(flatten(picture, project(back, frame_of(wide, wide)), wide, wide), wide)
    turns = [np.ascontiguousarray(face[RIM:-RIM, RIM:-RIM]) for face in faces]
    if len(turns) > TRIED:
        turns.sort(key=lambda turn: -cv2.matchTemplate(seen, turn, cv2.TM_CCOEFF_NORMED).max())
    best, corners, everywhere = FITS, None, np.ones(seen.shape, np.uint8)
    for turn in turns[:TRIED]:
        warp = np.array([[1, 0, AROUND + RIM], [0, 1, AROUND + RIM]], np.float32)
        with suppress(cv2.error):  # It did not converge.
            rough = cv2.findTransformECC(turn, seen, warp, cv2.MOTION_AFFINE, STEPS, everywhere, 7)[1]
            warp = np.vstack([rough, (0, 0, 1)]).astype(np.float32)
            fit, exact = cv2.findTransformECC(turn, seen, warp, cv2.MOTION_HOMOGRAPHY, STEPS, everywhere, 3)
            found = project(back @ exact, frame_of(SIDE, SIDE) - np.float32(RIM))
            if fit > best and cv2.isContourConvex(found) and overlap(found, quad) > NEAR:
                best, corners = fit, upright(found)
    return corners


def _ink(flat: Picture, side: int = SIDE) -> Picture:
    small = cv2.resize(flat, (side, side), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), np.float32)
