"""The hand network. Each cell of a hand or a forearm votes for where its hand is, even a hidden one."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from vision import networks
from vision.types import Mask, Picture, Point

CELL_PIXELS = 8
UNIT_PIXELS = 16  # In which the network gives distances.
BRIGHTNESS, MOST_GAIN = 110, 3.0  # A darker picture is brightened towards this level, by up to so much.
LEAST_VOTE = 0.3  # The chance that a cell shows a hand.
LEAST_CELLS = 1.2  # Of votes for one hand.
SAME_HAND = 0.55  # Two votes agree within this many lengths of the hand.

# The network's channels. After them come its three masks, each as 4 × 4 pixels of half a thumbnail's size.
IS_HAND, SPREAD, HOLDING, STOPPED, PRESSED, COVERED = range(6)
WRIST, TIP, MOVED, ENTRY, CHEST = (slice(first, first + 2) for first in range(6, 16, 2))
VOTES = 16  # How a hand moved, and where its chest is, are only learnt: that helps it to learn the rest.
MASKS = ("body", "held", "lying")


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand in one frame, in the pixels of a thumbnail."""

    wrist: Point
    tip: Point  # Where its fingers would pinch a card.
    entry: Point  # The way from its wrist to where its arm leaves the picture, or else to its shoulder.
    cells: float  # How many voted for it.
    spread: float  # How far off it is expected to be.
    # The rest are chances.
    holding: float  # A card.
    stopped: float
    pressed: float  # It lies flat, on the table or on other hands.
    covered: float  # By another hand.


def features(now: Picture, before: Picture, background: Picture) -> Picture:
    """What the network is shown: a thumbnail, and how it differs from the last and from the background."""
    gain = min(max(3 * BRIGHTNESS / (sum(cv2.mean(background)) + 1), 1), MOST_GAIN)
    planes = [
        cv2.convertScaleAbs(now, None, gain),
        cv2.addWeighted(now, 3 * gain, before, -3 * gain, 128),
        cv2.addWeighted(now, 1.5 * gain, background, -1.5 * gain, 128),
    ]
    return (np.asarray(cv2.merge(planes), np.uint8) ^ 128).view(np.int8)


class HandFinder:
    def __init__(self, path: Path | None = None) -> None:
        self._network = networks.load(path or networks.shipped("hands"))

    def find(self, now: Picture, before: Picture, background: Picture) -> tuple[list[Hand], list[Mask]]:
        """The hands, and the `MASKS`."""
        planes = np.ascontiguousarray(features(now, before, background).transpose(2, 0, 1), np.float32)
        answers = self._network(planes[None])[0]
        rows, columns = answers.shape[1:]
        odds = (
            answers[VOTES:]
            .reshape(-1, 4, 4, rows, columns)
            .transpose(0, 3, 1, 4, 2)
            .reshape(-1, 4 * rows, 4 * columns)
        )
        masks = [(cv2.resize(it, None, fx=2, fy=2) > 0).view(np.uint8) for it in odds]
        # The edge of a shadow may vote too, but it is no body.
        is_body = answers[VOTES : VOTES + 16].max(axis=0) > 0
        return _elected(answers[:VOTES], is_body), masks


def _elected(cells: Picture, is_body: Mask) -> list[Hand]:
    """The surest vote gathers those that agree with it, then the surest of the rest does."""
    downs, acrosses = np.nonzero(is_body & (cells[IS_HAND] > np.log(LEAST_VOTE / (1 - LEAST_VOTE))))
    votes = cells[:, downs, acrosses].T.astype(np.float64)
    chances, spreads = 1 / (1 + np.exp(-votes[:, IS_HAND])), np.exp(votes[:, SPREAD]) * UNIT_PIXELS
    middles = (np.column_stack([acrosses, downs]) + 0.5) * CELL_PIXELS - 0.5
    votes[:, WRIST.start : TIP.stop] *= UNIT_PIXELS
    votes[:, WRIST] += middles
    votes[:, TIP] += middles
    votes[:, SPREAD] = spreads
    wrists, tips = votes[:, WRIST] @ (1, 1j), votes[:, TIP] @ (1, 1j)
    weights, hands = chances / spreads**2, []
    while weights.any():
        best = weights.argmax()
        reach = SAME_HAND * max(abs(tips[best] - wrists[best]), 2 * CELL_PIXELS) + spreads
        agreeing = weights * (np.abs(wrists - wrists[best]) + np.abs(tips - tips[best]) / 2 < reach)
        weights = weights - agreeing
        if (count := float(chances @ (agreeing > 0))) >= LEAST_CELLS:
            mean = agreeing @ votes / agreeing.sum()
            states = (1 / (1 + np.exp(-mean[HOLDING : COVERED + 1]))).tolist()
            wrist, tip, _, entry, _ = mean[WRIST.start :].view(complex).tolist()
            hands.append(Hand(wrist, tip, entry, count, float(mean[SPREAD]), *states))
    return [
        it for it in hands if not any(_is_forearm(it, other) for other in hands if other.cells > it.cells)
    ]


def _is_forearm(weak: Hand, strong: Hand) -> bool:
    """A bare forearm that sees little of its hand may vote for one of its own."""
    back = strong.wrist - strong.tip + 1e-6
    at = (weak.wrist - strong.tip) / back
    is_along = (
        abs(weak.entry - strong.entry) < 0.35 and 0 < at.real < 3 and abs(at.imag) < 0.3 + 0.1 * at.real
    )
    return is_along and weak.spread > strong.spread
