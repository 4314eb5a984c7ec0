"""The pass that every frame gets. Motion gates the hand network, and this is the background's only writer."""

from collections import deque
from dataclasses import dataclass
from enum import Enum

import cv2
import numpy as np

from vision.perception.hands import Hand, HandFinder
from vision.perception.stabilise import Stabiliser
from vision.perception.thumbnail import Thumbnail, area, grown, pieces, without
from vision.types import Mask, Picture

NOISE_LEVELS, STIR_LEVELS = 12, 26  # Of 255: more than noise leaves, and than an edge that sways.
NOISE_PIXELS, STIR_PIXELS, RUSH_PIXELS = 6, 60, 1500
REPEAT_LEVELS = 2  # What compression leaves between two copies of a frame.
KEPT_FRAMES = 4
TABLE_SECONDS, BODY_SECONDS = 1.5, 25.0  # In which the background takes on what shows, and a body that stays.


class Pace(Enum):
    """The network sees a frame when so many seconds have passed since its last."""

    STILL = 1.0
    SWAYING = 0.15
    PLAY = 0.055
    RACE = 0.025


@dataclass(frozen=True, slots=True)
class FrameEvidence:
    thumbnail: Thumbnail
    background: Picture  # The table with no card.
    step: float  # Seconds since the frame before.
    hands: list[Hand]
    body: Mask  # Hands, arms and torsos.
    held: Mask  # Cards in a hand, or in flight.
    lying: Mask  # Cards on the table.
    hidden: Mask  # By a body or a held card, with a pixel to spare.
    moving: Mask  # Since the frame before.
    changed: Mask  # Since it was last marked so.

    @property
    def t(self) -> float:
        return self.thumbnail.t


class Perceiver:
    def __init__(self, first: Thumbnail) -> None:
        self._finder, self._stabiliser = HandFinder(), Stabiliser()
        self._befores = deque([first], maxlen=KEPT_FRAMES)
        self._background = first.small.astype(np.float32)
        self._anchor = first.small.copy()  # Each pixel as it last changed, so that slow motion adds up.
        self._raw = first.small, False  # The frame before, and whether something had moved in it.
        self._latest: FrameEvidence | None = None
        self._cards: Mask = np.zeros(first.small.shape[:2], np.uint8)

    def see(self, raw: Thumbnail, pace: Pace, cards: Mask) -> FrameEvidence | None:
        """None for a frame that has no news. `cards` is where some are known to lie."""
        latest, befores = self._latest, self._befores
        if latest and self._is_repeat(raw):
            return None
        # Between two frames of a fast camera, a hand that still moves would seem to have stopped.
        before = next((it for it in reversed(befores) if raw.t - it.t > Pace.RACE.value), befores[0])
        befores.append(now := self._stabiliser.steadied(raw, latest.hidden) if latest else raw)
        since, change = now.t - latest.t if latest else Pace.STILL.value, _apart(now.small, self._anchor)
        changed, stirred = (change > NOISE_LEVELS).view(np.uint8), np.count_nonzero(change > STIR_LEVELS)
        motions = (
            (Pace.RACE, stirred > RUSH_PIXELS),
            (Pace.PLAY, stirred > STIR_PIXELS),
            (Pace.SWAYING, area(changed) > NOISE_PIXELS),
        )
        if since < min([pace.value, *(it.value for it, is_so in motions if is_so)]):
            return None
        cv2.copyTo(now.small, changed, self._anchor)
        self._paint_out(cards, now)
        background = cv2.convertScaleAbs(self._background)
        hands, (body, held, lying) = self._finder.find(now.small, before.small, background)
        hidden, moving = grown(body | held, 1), (_apart(now.small, before.small) > STIR_LEVELS).view(np.uint8)
        # A card stays out of the background, or its place would look like a thing once it is taken.
        table, bodies = 1 - grown(hidden | lying | cards, 2), without(hidden, cards)
        for seconds, where in ((TABLE_SECONDS, table), (BODY_SECONDS, bodies)):
            cv2.accumulateWeighted(now.small, self._background, min(since / seconds, 1), where)
        self._stabiliser.choose_landmarks(now, hidden)
        step = max(now.t - before.t, 1e-3)
        self._latest = FrameEvidence(now, background, step, hands, body, held, lying, hidden, moving, changed)
        return self._latest

    def _is_repeat(self, raw: Thumbnail) -> bool:
        """In poor light a camera may send each frame twice, and a hand in flight would seem to stop."""
        was_new, change = self._raw[1], cv2.norm(raw.small, self._raw[0], cv2.NORM_INF)
        self._raw = raw.small, change > STIR_LEVELS
        return was_new and change <= REPEAT_LEVELS

    def _paint_out(self, cards: Mask, now: Thumbnail) -> None:
        """A card that lay there from the start is in the background. The table round it takes its place."""
        found, self._cards = without(cards, self._cards), cards
        for card in pieces(found, STIR_PIXELS):
            background = cv2.convertScaleAbs(self._background)
            if cv2.mean(_apart(now.small, background), card)[0] < NOISE_LEVELS:
                painted = cv2.inpaint(background, grown(card, 2), 3, cv2.INPAINT_TELEA)
                self._background = painted.astype(np.float32)


def _apart(one: Picture, other: Picture) -> Picture:
    return cv2.cvtColor(cv2.absdiff(one, other), cv2.COLOR_BGR2GRAY)
