"""Quads: their size and overlap, and flattening what lies inside one."""

import math

import cv2
import numpy as np

from vision.types import Picture, Quad

Box = tuple[float, float, float, float]  # Left, top, right, bottom.

CARD_SHAPE = 0.7  # Width to length. Shop decks are within a tenth of it.


def frame_of(width: float, height: float) -> Quad:
    """The outline of a picture. A pixel's place is its middle, so the edge is half a pixel further out."""
    return np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - np.float32(0.5)


def project(homography: Picture, quad: Quad) -> Quad:
    return np.asarray(cv2.perspectiveTransform(quad[None], homography)[0], np.float32)


def sides(quad: Quad) -> tuple[float, float]:
    """The mean length of the first edge and its opposite, and that of the other two."""
    a, b, c, d = quad.tolist()
    return (math.dist(a, b) + math.dist(c, d)) / 2, (math.dist(b, c) + math.dist(d, a)) / 2


def card_size(quad: Quad) -> tuple[float, float]:
    """Width and length, in pixels."""
    first, second = sides(quad)
    return min(first, second), max(first, second)


def upright(quad: Quad) -> Quad:
    """The same outline, clockwise from the higher of its two short edges."""
    if cv2.contourArea(quad, oriented=True) < 0:
        quad = quad[::-1]
    first, second = sides(quad)
    if first > second:
        quad = np.roll(quad, 1, axis=0)
    if quad[:2, 1].sum() > quad[2:, 1].sum():
        quad = np.roll(quad, 2, axis=0)
    return np.ascontiguousarray(quad, np.float32)


def unlikeness(quad: Quad, card: Quad) -> tuple[float, float]:
    """By what factor, 1 or more, a quad differs in size and in shape from a card on the same slanting table.

    It may be turned any way on that table.
    """
    own, its = _edges(quad), _edges(card)
    size = math.sqrt(abs(np.linalg.det(own)) / max(abs(np.linalg.det(its)), 1e-6)) + 1e-6
    # Under a slant either edge may be the short one. With the right choice, one is the other turned.
    flats = np.diag((1 / CARD_SHAPE, 1)), np.diag((1, 1 / CARD_SHAPE))
    stretches = (np.linalg.cond(np.linalg.pinv(its @ one) @ own @ other) for one in flats for other in flats)
    return max(size, 1 / size), float(min(stretches))


def _edges(quad: Quad) -> Picture:
    """The mean of the first edge and its opposite, and that of the other two, as columns."""
    return np.column_stack(
        [(quad[1] - quad[0] + quad[2] - quad[3]) / 2, (quad[2] - quad[1] + quad[3] - quad[0]) / 2]
    )


def shared_area(a: Quad, b: Quad) -> float:
    return max(0.0, float(cv2.intersectConvexConvex(a, b)[0]))


def overlap(a: Quad, b: Quad) -> float:
    """Intersection over union."""
    a, b = np.asarray(a, np.float32), np.asarray(b, np.float32)
    areas = cv2.contourArea(a), cv2.contourArea(b)
    # OpenCV loses corners of the intersection where two outlines differ only by rounding.
    if areas[0] and math.isclose(*areas, rel_tol=1e-4) and np.abs(a[:, None] - b).sum(2).min(1).max() < 1e-2:
        return 1.0
    shared = min(shared_area(a, b), *areas)
    return shared / (sum(areas) - shared) if shared else 0.0


def uncovered(quad: Quad, covers: list[Quad], cells: int = 32) -> Picture:
    """A grid over a quad, true where none of the covers lies."""
    onto_grid = cv2.getPerspectiveTransform(quad, frame_of(cells, cells))
    clear = np.ones((cells, cells), np.uint8)
    for cover in covers:
        area, shared = cv2.intersectConvexConvex(quad, cover)
        if area > 0:
            corners = (
                project(onto_grid, np.asarray(shared, np.float32).reshape(-1, 2)).round().astype(np.int32)
            )
            cv2.fillConvexPoly(clear, corners, (0,))
    return clear.astype(bool)


def flatten(picture: Picture, quad: Quad, width: int, height: int, outside: int | None = None) -> Picture:
    """What lies inside a quad, as a rectangle. Beyond the picture is the grey `outside`, or its edge."""
    quad = np.asarray(quad, np.float32)
    across, down = sides(quad)
    # A warp only samples, so fine print would alias: shrink by averaging first.
    step = int(min(across / width, down / height) / 1.5)
    if step > 1:
        x0, y0 = np.clip(quad.min(axis=0).astype(int) - step, 0, None)
        x1, y1 = np.clip(quad.max(axis=0).astype(int) + 2 * step, 0, None)
        part = picture[y0:y1, x0:x1]
        rows, columns = part.shape[0] // step, part.shape[1] // step
        if rows and columns:
            picture = cv2.resize(
                part[: rows * step, : columns * step], (columns, rows), interpolation=cv2.INTER_AREA
            )
            quad = ((quad - (x0, y0) + 0.5) / step - 0.5).astype(np.float32)
            across, down = across / step, down / step
    finer = 2 if max(across / width, down / height) > 1.3 else 1
    flat = cv2.warpPerspective(
        picture,
        cv2.getPerspectiveTransform(frame_of(width * finer, height * finer), quad),
        (width * finer, height * finer),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE if outside is None else cv2.BORDER_CONSTANT,
        borderValue=(outside or 0,) * 3,
    )
    return flat if finer == 1 else cv2.resize(flat, (width, height), interpolation=cv2.INTER_AREA)
