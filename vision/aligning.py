"""Lays a card exactly over a taught face, so that what still differs is the print and not the cut."""

from collections.abc import Mapping

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.geometry import flatten, frame_of, project
from vision.types import Picture, Quad

SKETCH_PX, RIM_PX = 40, 3  # The rim is left out, since the table may show there.
STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-3)
FURTHEST_SIDES = 0.25  # A corner that moves further has found something else.

# The search for a face that was cut otherwise than the card is outlined.
COARSE_PX, MIDDLE_PX, SLIP_PX = 24, 18, 3
ZOOMS = ((1, 1), (0.88, 0.88), (1.14, 1.14), (0.78, 0.78), (0.88, 1), (1, 0.88), (1.14, 1), (1, 1.14))
AROUND_SIDES = 1.5
LEAST_FIT, FIT_MARGIN = 0.4, 0.15  # Correlations: in all, and behind the best.
UNIT = frame_of(1, 1)


def _ink(flat: Picture, side: int, fine: float, coarse: float) -> Picture:
    """Where the print is, however the light falls."""
    grey = cv2.resize(flat, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32) @ np.ones(
        3, np.float32
    )
    return np.asarray(cv2.GaussianBlur(grey, (0, 0), fine) - cv2.GaussianBlur(grey, (0, 0), coarse))


def sketch(flat: Picture) -> Picture:
    return np.ascontiguousarray(_ink(flat, SKETCH_PX, 0.7, 4)[RIM_PX:-RIM_PX, RIM_PX:-RIM_PX])


def aligned(view: Picture, quad: Quad, onto: Picture, motion: int = cv2.MOTION_AFFINE) -> Quad:
    """The corners of a sketched face, given the `view` inside a quad near them; or else that quad."""
    seen, unmoved = sketch(view), np.eye(3 if motion == cv2.MOTION_HOMOGRAPHY else 2, 3, dtype=np.float32)
    try:
        _, fit = cv2.findTransformECC(onto, seen, unmoved, motion, STEPS, np.ones(seen.shape, np.uint8), 1)
    except cv2.error:  # It did not converge.
        return quad
    corners = frame_of(SKETCH_PX, SKETCH_PX) - np.float32(RIM_PX)
    moved = project(np.vstack([fit, (0, 0, 1)])[:3], corners)
    if np.abs(moved - corners).max() > FURTHEST_SIDES * SKETCH_PX:
        return quad
    return project(cv2.getPerspectiveTransform(corners, quad), moved)


def middle(flat: Picture, turns: int) -> Picture:
    """The part of a face that every way of cutting it keeps, in so many turns, each as a unit vector."""
    ink, rim = _ink(flat, COARSE_PX, 0.6, 2), (COARSE_PX - MIDDLE_PX) // 2
    centre = ((COARSE_PX - 1) / 2,) * 2
    turnings = (cv2.getRotationMatrix2D(centre, -360 * turn / turns, 1) for turn in range(turns))
    turned = (cv2.warpAffine(ink, turning, (COARSE_PX, COARSE_PX)) for turning in turnings)
    return _unit(np.stack([it[rim:-rim, rim:-rim].ravel() for it in turned]))


def placings(
    picture: Picture, quad: Quad, middles: Mapping[int, Picture], most: int
) -> list[tuple[int, Quad]]:
    """The faces that fit best near a quad, at any size, turn and shift, and their rough corners."""
    onto_picture = cv2.getPerspectiveTransform(UNIT, quad)
    wide = round(COARSE_PX * AROUND_SIDES) * 2
    around = flatten(picture, project(onto_picture, UNIT * np.float32(AROUND_SIDES)), wide, wide)
    ink = _ink(around, wide, 1.2, 4)
    side, windows = MIDDLE_PX + 2 * SLIP_PX, []
    for zoom in np.array(ZOOMS) * 2:
        warp = np.column_stack([np.diag(zoom), (wide - 1) / 2 - zoom * (side - 1) / 2])
        zoomed = cv2.warpAffine(ink, warp, (side, side), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        windows.append(sliding_window_view(zoomed, (MIDDLE_PX, MIDDLE_PX)).reshape(-1, MIDDLE_PX**2))
    fits = np.concatenate(list(middles.values())) @ _unit(np.concatenate(windows)).T
    turns = [(face, turn / len(its)) for face, its in middles.items() for turn in range(len(its))]
    best, placed = fits.max(axis=1), dict[object, tuple[int, Quad]]()
    for row in np.argsort(-best).tolist():
        if len(placed) == most or best[row] < max(LEAST_FIT, best.max() - FIT_MARGIN):
            break
        face, turn = turns[row]
        zoom, y, x = np.unravel_index(fits[row].argmax(), (len(ZOOMS), *[2 * SLIP_PX + 1] * 2))
        turned = UNIT @ cv2.getRotationMatrix2D((0, 0), 360 * turn, 1)[:, :2]
        corners = (turned + (np.array((x, y)) - SLIP_PX) / COARSE_PX) * ZOOMS[zoom]
        # One pose serves all the faces that are cut alike, so they must not crowd out one that is not.
        placed.setdefault((turn, zoom, y, x), (face, project(onto_picture, corners.astype(np.float32))))
    return list(placed.values())


def _unit(rows: Picture) -> Picture:
    rows = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-3))
