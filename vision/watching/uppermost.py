"""Whose hand lies on top of a heap: the one whose skin runs from its middle to the wrist with no edge."""

from collections.abc import Mapping
from math import hypot

import cv2
import numpy as np

from vision.watching.glance import Point
from vision.watching.masker import LOGS
from vision.watching.recall import Moment

# Lengths are in card widths.
WRIST = 1.45  # From the pile's middle. Any further, and a watch or a cuff is in the way.
MIDDLE, HALF_WIDTH = 0.15, 0.5  # To each side: where a path may start, and where it may run.
SCALE = 14  # Pixels to a card width.
SMOOTH = 0.01  # Of tone, a pixel: the shading of one hand.
SWERVE = 0.002
# A hidden hand's path has so many times the edges of the top one's, and so much more: with the clock, or not.
AGREEING, DISAGREEING = (2.0, 0.08), (3.0, 0.15)


def uppermost(moment: Moment, middle: Point, entries: Mapping[str | None, Point], card: float) -> str | None:
    """None unless it is clear. `entries` are in the order in which the hands were timed."""
    edges = {seat: _edges_on_path(moment, middle, entry, card) for seat, entry in entries.items()}
    *_, before, last = edges
    best = min(edges, key=edges.__getitem__)
    rival, (times, more) = (before, AGREEING) if best == last else (last, DISAGREEING)
    return best if edges[rival] > times * edges[best] + more else None


def _edges_on_path(moment: Moment, middle: Point, entry: Point, card: float) -> float:
    """On the smoothest path from the pile's middle out along an arm."""
    way = (entry - middle) / max(hypot(*(entry - middle)), 1)
    axes, half = np.array([way, [-way[1], way[0]]]).T * card / SCALE, round(HALF_WIDTH * SCALE)
    to_fine = np.c_[axes, middle + axes @ [0, -half]] * 2 + [0, 0, 0.5]
    size, flags = (round(WRIST * SCALE), 2 * half + 1), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    strip = cv2.warpAffine(moment.fine, to_fine, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    logs = cv2.GaussianBlur(cv2.LUT(strip, LOGS), (3, 3), 0)
    along, aside = (cv2.Sobel(logs, -1, *order, scale=1 / 8) for order in ((1, 0), (0, 1)))
    edges = np.maximum(np.sqrt(np.mean(np.square(along) + np.square(aside), axis=2)) - SMOOTH, 0)
    sums = np.where(np.abs(np.arange(-half, half + 1)) <= MIDDLE * SCALE, 0, np.inf)
    for column in edges.T:
        beside = np.pad(sums, 1, constant_values=np.inf)
        sums = np.minimum(np.minimum(beside[:-2], beside[2:]) + SWERVE, sums) + column
    return float(sums.min())
