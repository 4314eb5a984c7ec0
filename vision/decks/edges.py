"""Moving a rough outline onto the straight edges near it: a face is kept for good, so its corners matter."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.geometry import flatten, frame_of, project
from vision.types import Picture, Quad

SIDE = 160  # Pixels each way that the outline is flattened to.
REACH = 7  # How many of those an edge may lie from the outline: the finder's usual error, twice over.
HALF_AS_LIKELY = 4  # Pixels inside the outline, or twice as many outside it.
ROOM = 14  # Pixels around the outline, to see both sides of such an edge.
PLACES = 24  # Along each side. The corners are left out, since they may be round.
FAINTEST = 9  # Levels of 255 across an edge, at three places in four.


@dataclass(frozen=True, slots=True)
class Edges:
    quad: Quad
    seen: int  # How many sides lie on an edge. The others are where they were.


def edges_near(picture: Picture, quad: Quad) -> Edges:
    flat, back = _with_room(picture, quad)
    flat = cv2.GaussianBlur(flat, (0, 0), 0.6)
    lines, seen = [], 0
    for turn in range(4):
        line = _top_edge(np.rot90(flat, turn))
        seen += line is not None
        lines.append(line or (0.0, 0.0))
    # Each side runs clockwise, so a corner is the start of one side and the end of the one before.
    corners = []
    for turn, (start, _) in enumerate(lines):
        x, y = lines[turn - 1][1] - SIDE / 2, start - SIDE / 2
        for _ in range(turn):
            x, y = -y, x
        corners.append((x, y))
    return Edges(project(back, np.array(corners, np.float32) + np.float32(ROOM + SIDE / 2 - 0.5)), seen)


def has_round_corners(picture: Picture, quad: Quad) -> bool:
    """The points of the outline's corners are not of the colour that lies along its sides."""
    flat, _ = _with_room(picture, quad)
    cut = 0
    for turn in range(4):
        corner = np.rot90(flat, turn)[ROOM:, ROOM:]
        point = corner[:2, :2].mean(axis=(0, 1))
        along = (corner[1:3, 8:14].mean(axis=(0, 1)), corner[8:14, 1:3].mean(axis=(0, 1)))
        gap = min(np.abs(point - side).max() for side in along)
        cut += gap > max(2 * FAINTEST, np.abs(along[0] - along[1]).max())
    return cut >= 3


def _with_room(picture: Picture, quad: Quad) -> tuple[Picture, Picture]:
    """The outline as a square with its surroundings, and the homography back to the picture."""
    back = cv2.getPerspectiveTransform(frame_of(SIDE, SIDE) + np.float32(ROOM), quad)
    size = SIDE + 2 * ROOM
    return flatten(picture, project(back, frame_of(size, size)), size, size).astype(np.float32), back


def _top_edge(flat: Picture) -> tuple[float, float] | None:
    """How far inside the outline's top side the strongest straight edge lies, at its left and right ends."""
    step = flat[3 : 2 * ROOM + 2] - flat[: 2 * ROOM - 1]
    along = np.linspace(0.08, 0.92, PLACES)
    depths = np.arange(-REACH, REACH + 0.5, 0.5)
    left, right = (ends.ravel() for ends in np.meshgrid(depths, depths))
    rows = left[:, None] * (1 - along) + right[:, None] * along + ROOM - 2
    columns = np.broadcast_to(along * SIDE + ROOM, rows.shape)
    changes = cv2.remap(step, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR)
    # Along an edge the colour changes the same way everywhere. In a weave or in noise it does not.
    usual = changes.mean(axis=1)
    way = usual / np.maximum(np.abs(usual).sum(axis=1, keepdims=True), 1e-6)
    steps = (changes @ way[..., None])[..., 0]
    weakest = np.partition(steps, PLACES // 4, axis=1)[:, PLACES // 4]
    # A printed frame or the next card may be bolder than this card's edge, but lies further off.
    further = np.maximum(left + right, -(left + right) / 2) / 2
    best = int(((weakest + steps.mean(axis=1)) * 0.5 ** (further / HALF_AS_LIKELY)).argmax())
    return (float(left[best]), float(right[best])) if weakest[best] >= FAINTEST else None
