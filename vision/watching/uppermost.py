"""Whose hand lies on top of a heap: the one whose own skin shows where its palm is."""

from collections.abc import Mapping, Sequence
from math import hypot

import numpy as np

from vision.watching.arms import Arm
from vision.watching.glance import Point
from vision.watching.masker import tones
from vision.watching.recall import Moment, Recall

# Lengths are in card widths.
PALM = (-0.1, 0.7)  # Along the arm's way, out from the pile's middle.
BACK_OF_HAND = (0.9, 1.7)  # Likewise, from the fingertips.
HALF_WIDTH = 0.25
LEAD_SECONDS = 1.2
SAME_SKIN = 0.12  # Of tone. Two hands that differ by less cannot be told apart.
SHOWS, HIDDEN = 0.85, 0.2  # Shares of a palm.

_WEIGHTS = np.array([0.6, 0.8, 0.5])  # Brightness counts for less than usual: hands shade each other.


def skin_of(arms: Sequence[Arm], recall: Recall, before: float, card: float) -> Point | None:
    """A hand's tones, from the last moments at which it touched no other."""
    poses = [
        pose
        for arm in arms
        for pose in arm.between(before - LEAD_SECONDS, before)
        if not pose.merged and pose.length > BACK_OF_HAND[1] * card and pose.load < 0.6
    ]
    if not poses:
        return None
    pose = max(poses, key=lambda pose: pose.t)
    moments = recall.between(pose.t, pose.t)
    return (
        np.median(_samples(moments[0], pose.tip, pose.entry, BACK_OF_HAND, card), axis=0) if moments else None
    )


def uppermost(
    moment: Moment,
    middle: Point,
    entries: Mapping[str | None, Point],
    skins: Mapping[str | None, Point],
    last: str | None,
    card: float,
) -> str | None:
    """None unless it is clear: either that the `last` to arrive is on top, or that it is not and who is."""
    if last not in skins:
        return None
    shown = {}
    for seat, skin in skins.items():
        palm = _samples(moment, middle, entries[seat], PALM, card)
        nearest = np.min([np.abs(palm - other) @ _WEIGHTS for other in skins.values()], axis=0)
        shown[seat] = float(np.mean(np.abs(palm - skin) @ _WEIGHTS < np.minimum(nearest + SAME_SKIN, np.inf)))
    best = max(shown, key=shown.__getitem__)
    rivals = [share for seat, share in shown.items() if seat != best] if best == last else [shown[last]]
    known = len(skins) == len(entries)
    return (
        best
        if known and shown[best] > SHOWS and max(rivals, default=1) < (2 * HIDDEN if best == last else HIDDEN)
        else None
    )


def _samples(moment: Moment, start: Point, entry: Point, span: tuple[float, float], card: float) -> Point:
    way = (entry - start) / max(hypot(*(entry - start)), 1)
    alongs, asides = np.meshgrid(np.linspace(*span, 9), np.linspace(-HALF_WIDTH, HALF_WIDTH, 5))
    spots = start + card * (alongs[..., None] * way + asides[..., None] * [-way[1], way[0]])
    xs, ys = (2 * spots + 1).astype(int).clip(0, np.array(moment.fine.shape[1::-1]) - 1).T
    return tones(moment.fine[ys, xs]).reshape(3, -1).T
