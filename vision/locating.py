"""Finds the top card of a pile by its taught face. The outliner is apt to go round the whole pile."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.geometry import flatten, frame_of, project
from vision.types import Picture, Quad

STAMP = (10, 14)  # Pixels: a face, as it is searched for.
SLIP = 5  # How far from the spot its middle may lie.
TURNS = 15  # In a half turn.
FINER = 2  # The spot is turned at this many times the size, and then averaged down.
WINDOW = (STAMP[0] + 2 * SLIP, STAMP[1] + 2 * SLIP)
AROUND = 32  # More than the window's diagonal.
FLAT = 6.0  # Levels. A patch with less contrast than this is like no face.


def stamp(face: Picture) -> Picture:
    """Both ways up, each of mean nought in every colour, and of length one."""
    small = cv2.resize(face, STAMP, interpolation=cv2.INTER_AREA).astype(np.float32)
    small -= small.mean(axis=(0, 1))
    both = np.stack([small, small[::-1, ::-1]]).reshape(2, -1)
    return np.asarray(both / (np.linalg.norm(small) + 1e-3))


def poses(
    picture: Picture, spot: Quad, like: Quad, stamps: Sequence[Picture]
) -> list[tuple[int, float, Quad]]:
    """Where each face would fit best near the spot, and how well; the best first. Corners are in its order.

    `like` is a card that lies nearby: it says how large a card is here, and how the table slants.
    """
    onto_table = cv2.getPerspectiveTransform(frame_of(*STAMP) - (np.array(STAMP, np.float32) - 1) / 2, like)
    square = project(onto_table, frame_of(AROUND, AROUND) - np.float32(AROUND / 2 - 0.5))
    square += spot.mean(axis=0) - like.mean(axis=0)
    seen = flatten(picture, square, FINER * AROUND, FINER * AROUND)
    size = (FINER * WINDOW[0], FINER * WINDOW[1])
    turns = [_turning(180 * step / TURNS, size) for step in range(TURNS)]
    turned = np.vstack(
        [cv2.warpAffine(seen, it, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP) for it in turns]
    )
    small = cv2.resize(turned, None, fx=1 / FINER, fy=1 / FINER, interpolation=cv2.INTER_AREA).astype(
        np.float32
    )
    scores = _correlations(small - small.mean(axis=(0, 1)), np.concatenate(stamps)).reshape(len(stamps), -1)
    back = cv2.getPerspectiveTransform(frame_of(FINER * AROUND, FINER * AROUND), square)
    found = []
    for face in np.argsort(-scores.max(axis=1))[:4].tolist():
        flipped, turn, y, x = np.unravel_index(scores[face].argmax(), (2, TURNS, 2 * SLIP + 1, 2 * SLIP + 1))
        corners = frame_of(FINER * STAMP[0], FINER * STAMP[1]) + FINER * np.array((x, y), np.float32)
        quad = project(back @ np.vstack([turns[turn], (0, 0, 1)]), np.roll(corners, 2 * flipped, axis=0))
        found.append((face, float(scores[face].max()), quad))
    return found


def _turning(degrees: float, size: tuple[int, int]) -> Picture:
    """From the pixels of a turned window to those of the spot."""
    middle = ((size[0] - 1) / 2, (size[1] - 1) / 2)
    turning = cv2.getRotationMatrix2D(middle, degrees, 1)
    turning[:, 2] += (FINER * AROUND - 1) / 2 - np.array(middle)
    return np.asarray(turning)


def _correlations(windows: Picture, stamps: Picture) -> Picture:
    """Stamps × places, for windows that lie one below the other."""
    count = STAMP[0] * STAMP[1]
    means = cv2.blur(windows, STAMP, anchor=(0, 0))
    variances = (cv2.blur(windows * windows, STAMP, anchor=(0, 0)) - means * means).sum(axis=2)
    variances = variances.reshape(TURNS, *WINDOW[::-1])[:, : 2 * SLIP + 1, : 2 * SLIP + 1]
    rows = windows.reshape(TURNS, WINDOW[1], -1)
    patches = sliding_window_view(rows, (STAMP[1], 3 * STAMP[0]), axis=(1, 2))[:, :, ::3]
    products = stamps @ patches.reshape(-1, 3 * count).T
    return np.asarray(products / np.sqrt(count * (variances.ravel() + 3 * FLAT**2)))
