"""A hand seen along its arm: how much it holds, and on which side its thumb is."""

from collections import deque
from dataclasses import dataclass, field

import cv2
import numpy as np

from vision.watching.glance import Mask, Plane, Planes, Point, area, opened
from vision.watching.limbs import Limb

# The hand is sampled on a grid that lies along its arm.
PER_CARD = 12  # Samples to a card's width.
BEHIND, AHEAD, ASIDE = 17, 12, 8  # From the fingertips.
BACK_OF_HAND = np.s_[ASIDE - 4 : ASIDE + 4, :4]  # A sleeve may hide all that is further back.
GRIP = np.s_[:, 2:]
NOT_SKIN = 0.17  # A difference in tone.
SKINS = 9
FINGERS, THUMB, WRIST = (3, 8), (14, 22), (28, 34)  # Behind the fingertips.
BESIDE_HAND, WIDEST_HAND = 20, 26

_WEIGHTS = np.array([0.3, 1, 1], np.float32) ** 2  # Fingers shade each other, and keep their hue.


@dataclass(eq=False, slots=True)
class Grasp:
    """A hand holds whatever goes along at its fingertips, and is not the colour of its skin.

    The masker cannot say. It takes a blurred card for more of the hand, and spread fingers for a thing.
    """

    skins: deque[Plane] = field(default_factory=lambda: deque(maxlen=SKINS))

    def load(self, limb: Limb, tones: Planes, body: Mask, moving: Mask, card: float) -> float:
        """In square card widths. Until the back of the hand has showed, all that moves and is no arm."""
        on_arm, loose, *planes = _along(limb, card, BEHIND, AHEAD, ASIDE, body, moving, *tones)
        patch, on_hand = cv2.merge(planes), on_arm[BACK_OF_HAND].view(bool)
        if not limb.merged and on_hand.mean() > 0.5:
            self.skins.append(_middle(patch[BACK_OF_HAND][on_hand]))
        if self.skins:
            loose = opened((on_arm | loose) & unlike_skin(patch, _middle(np.array(self.skins))), 1)
        return area(loose[GRIP]) / PER_CARD**2


def unlike_skin(patch: Plane, skin: Plane) -> Mask:
    """Each pixel of the patch has its three tones, as the skin does."""
    return np.asarray(np.square(patch - skin) @ _WEIGHTS > NOT_SKIN**2)


def grid_along(tip: Point, step: Point, behind: int, aside: int) -> Plane:
    """The map from samples that lie along an arm, a `step` apart, to the pixels of a glance."""
    across, down = step.tolist()
    turn = np.array([[across, -down], [down, across]])
    return np.column_stack([turn, tip - turn @ (behind, aside)])


def thumb_side(limb: Limb, body: Mask, card: float) -> float | None:
    """How far the hand bulges to its right, as a left one does. None unless its whole outline shows."""
    if limb.merged or limb.length < (WRIST[1] / PER_CARD + 0.5) * card:
        return None
    (outline,) = _along(limb, card, WRIST[1], 0, BESIDE_HAND, body)
    return _bulge(outline)


def _bulge(outline: Mask) -> float | None:
    widths = outline.sum(axis=0)[::-1]
    if widths[FINGERS[0] :].min() == 0 or widths.max() > WIDEST_HAND:
        return None
    middles = (np.arange(len(outline)) @ outline)[::-1] / np.maximum(widths, 1)
    fingers, thumb, wrist = (middles[slice(*part)].mean() for part in (FINGERS, THUMB, WRIST))
    return float(thumb - (fingers + wrist) / 2) / PER_CARD


def _along(limb: Limb, card: float, behind: int, ahead: int, aside: int, *planes: Plane) -> list[Plane]:
    """Each plane around the fingertips, turned so that the arm points to the right."""
    step = (limb.tip - limb.entry) / max(limb.length, 1) * card / PER_CARD
    grid, size = grid_along(limb.tip, step, behind, aside), (behind + ahead, 2 * aside)
    return [cv2.warpAffine(plane, grid, size, flags=cv2.WARP_INVERSE_MAP) for plane in planes]


def _middle(tones: Plane) -> Plane:
    return np.asarray(np.sort(tones, axis=0)[len(tones) // 2])
