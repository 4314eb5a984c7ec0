"""A card on plain paper or a plain table, where no network is needed, and a white border hardly shows."""

import cv2
import numpy as np

from vision.decks.framing import PLAIN, PRINTED, is_paper
from vision.finding import resized
from vision.geometry import flatten, frame_of, project, sides, upright
from vision.types import Picture, Quad

GLANCE_PIXELS = 256
SMALLEST_SHARE = 0.04  # Of the picture.
MOST_PIECES = 3
SQUARENESS = 0.93  # The share of its four corners' area that a card fills, and the other way round.
OUTLINE_SHARE = 0.7  # Of the four sides, that must run along the thing.
LEAST_PRINT_SHARE = 0.01  # A blank patch is a sign printed on a card, and no card.

WIDTH_PIXELS = 200  # What the card is flattened to. The depths below are in these pixels.
BORDER_DEPTHS = range(7, 28)  # Nearer lies the card's own shadow, and no border is wider.
PLACES = 16  # Along each side.
FAINTEST_LEVELS = 1.5  # Of 255, at three places in four. Paper's grain averages out to less.
ABOVE_GRAIN = 2.5  # Times the usual step on a grainy table.


def on_plain_ground(picture: Picture) -> Quad | None:
    """The one printed, four-sided thing that stands out from the ground around it."""
    rows, columns = picture.shape[:2]
    scale = min(1.0, GLANCE_PIXELS / max(rows, columns))
    size = max(2, round(columns * scale)), max(2, round(rows * scale))
    glance = resized(picture, size).astype(np.float32)
    rim = np.concatenate([glance[0], glance[-1], glance[:, 0], glance[:, -1]])
    apart = np.abs(glance - np.median(rim, axis=0)).max(axis=2) > PRINTED
    marks = apart.astype(np.uint8)
    hulls = map(cv2.convexHull, cv2.findContours(marks, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    # A card's own white art may cut its panel in pieces.
    pieces = [hull for hull in hulls if cv2.contourArea(hull) > SMALLEST_SHARE * apart.size / 2]
    if not 0 < len(pieces) <= MOST_PIECES:
        return None
    hull = cv2.convexHull(np.concatenate(pieces))
    left, top, width, height = cv2.boundingRect(hull)
    if not (left and top and left + width < size[0] and top + height < size[1]):
        return None
    quad, points = cv2.boxPoints(cv2.minAreaRect(hull)), hull.reshape(-1, 2).astype(np.float32)
    # The rectangle around a card at a slant is too large: its corners move onto the card's own.
    if cv2.contourArea(points) < SQUARENESS * cv2.contourArea(quad):
        quad = points[np.linalg.norm(quad[:, None] - points, axis=2).argmin(axis=1)]
    outline = cv2.polylines(np.zeros_like(marks), [quad.round().astype(np.int32)], True, (1,)) > 0
    followed = cv2.dilate(marks, np.ones((5, 5), np.uint8))[outline].mean()
    if followed < OUTLINE_SHARE or cv2.contourArea(quad) < SQUARENESS * cv2.contourArea(points):
        return None
    inside = glance[
        cv2.erode(cv2.fillConvexPoly(np.zeros_like(marks), hull, (1,)), np.ones((5, 5), np.uint8)) > 0
    ]
    if (np.abs(inside - np.median(inside, axis=0)).max(axis=1) > PRINTED).mean() < LEAST_PRINT_SHARE:
        return None
    return upright(((quad + 0.5) * (columns / size[0], rows / size[1]) - 0.5).astype(np.float32))


def with_its_border(picture: Picture, quad: Quad) -> Quad:
    """On white paper the outline goes round a card's printed panel. Its true edge is a faint line beyond."""
    quad = upright(np.asarray(quad, np.float32))
    across, down = sides(quad)
    size, room = np.array((WIDTH_PIXELS, round(WIDTH_PIXELS * down / across))), BORDER_DEPTHS.stop + 4
    back = cv2.getPerspectiveTransform(frame_of(*size) + np.float32(room), quad)
    flat = flatten(picture, project(back, frame_of(*size + 2 * room)), *size + 2 * room)
    # Each strip runs from the outside inwards, and has the outline at row `room`.
    strips = [
        cv2.resize(
            side[: room + 8, room:-room].astype(np.float32), (PLACES, room + 8), None, 0, 0, cv2.INTER_AREA
        )
        for side in (np.rot90(flat, turn) for turn in range(4))
    ]
    panel = [turn for turn, strip in enumerate(strips) if _is_panel_on_paper(strip, room)]
    seen = {turn: depth for turn in panel if (depth := _faint_edge(strips[turn], room))}
    if len(seen) + 4 - len(panel) < 2 or not seen:
        return quad
    usual = float(np.median(list(seen.values())))
    top, right, bottom, left = (seen.get(turn, usual) * (turn in panel) for turn in range(4))
    outwards = np.array([(-left, -top), (right, -top), (right, bottom), (-left, bottom)], np.float32)
    return project(back, frame_of(*size) + np.float32(room) + outwards)


def _is_panel_on_paper(strip: Picture, outline: int) -> bool:
    inside, outside = strip[outline + 2 :], strip[outline - 6 : outline - 3].reshape(-1, 3)
    inked = np.abs(inside - np.median(outside, axis=0)).max(axis=(0, 2)) > PRINTED
    return bool(is_paper(outside) and inked.mean() > 0.5)


def _faint_edge(strip: Picture, outline: int) -> int | None:
    """The depth of the clearest line that runs along the whole side, with nothing but paper up to it."""
    grey = strip.mean(axis=2)
    steps = grey[3:] - grey[:-3]
    grain = float(np.median(np.abs(steps[outline - BORDER_DEPTHS.stop : outline - BORDER_DEPTHS.start])))
    best, depth = max(FAINTEST_LEVELS, ABOVE_GRAIN * grain), None
    for row in (outline - it for it in BORDER_DEPTHS):
        if np.median(np.abs(grey[row + 2] - grey[outline - 4])) > PLAIN:
            break
        near = steps[row - 3 : row]  # The line need not be quite parallel to the panel.
        strength = max(float(np.percentile((way * near).max(axis=0), 25)) for way in (1, -1))
        if strength > best:
            best, depth = strength, outline - row
    return depth
