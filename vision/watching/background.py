"""The table as last seen at rest, kept place by place, and what differs from it now."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.types import Picture
from vision.watching.glance import BLOCK, Glance, Mask, Plane, Planes, area, grown, opened, pieces, without
from vision.watching.masker import Masker, tones

# Changes of tone are shares of a place's light.
NOISE_LEVELS = 11  # Of 255. More than sensor noise and compression leave in a glance.
FAINT = 0.045  # Flicker that the exposure's compensation leaves is under this...
FAINT_IN_THE_DARK = 0.04  # ...and noise under this at a level of 100, and more below.
TEND_SECONDS = 0.2  # How often the background learns.
LEARNING_SHARE = 0.25  # Of the difference each time, where nothing has changed: daylight, and noise.
LIGHT_SECONDS = 1.5  # A shadow that stays this long is the new light.
GHOST_SECONDS = 0.2  # How long an arm lies still before it is asked whether it is a thing or a hole.
GHOST_ODDS = 1.5  # Log odds by which a hole is likelier to have been an arm than to be one.
UPSET = 0.25  # The share of the picture. No arms cover so much more from one frame to the next.
LIKE_BARE = 0.8  # The share of a place that must look like the bare table.
SHADOW = (7, 7)  # Pixels over which the light is even, at a shadow's edge.

Box = tuple[slice, slice]

_WEIGHTS = np.array([1, 0.5, 0.25], np.float32)  # Of brightness, warmth and greenness.


class Background:
    def __init__(self, glance: Glance, masker: Masker) -> None:
        self.t = glance.t
        self._masker = masker
        self._now = tones(glance.small)
        self._rest = self._now.copy()
        self._bare = self._now.copy()  # Under the cards.
        self._former = self._now.copy()  # Under the things that were adopted.
        self._anchor = self._now.copy()  # Each place as it was when it last stirred, so slow motion adds up.
        self._grain = _grain(self._now)  # Likewise, when it last shifted.
        self._faint = _faint(self._rest)
        self._judged = glance.small
        self._tended_at = self._asked_at = glance.t
        nothing: Mask = np.zeros(glance.small.shape[:2], np.uint8)
        self._adopted = self._stale = nothing
        self._unseen = self._guessed = nothing  # Of the bare table.
        self.changed = nothing  # By a thing, or by light.
        self.solid = nothing  # By a thing.
        self.arms = nothing  # By a thing that looks like an arm.
        self._is_upset = False
        self.last_stirred = glance.t
        self.stirred_at = np.full(nothing.shape, glance.t - LIGHT_SECONDS / 10)  # By anything.
        self.shifted_at = self.stirred_at.copy()  # By an edge, which a passing shadow lacks.

    @property
    def tones(self) -> Planes:
        """Of the latest frame, at the exposure of the table at rest."""
        return self._now

    def see(self, glance: Glance) -> bool:
        """Takes in a frame, and says whether the masks may have changed."""
        self.t = glance.t
        _, differing = cv2.threshold(cv2.absdiff(glance.small, self._judged), NOISE_LEVELS, 1, 0)
        if area(differing.reshape(len(differing), -1)) <= 6 and not area(self._stale):
            return False
        self._judged, self._now = glance.small, tones(glance.small)
        self._now -= _exposure(self._now, self._rest)[:, None, None]
        news = self._note_stirring() | self._stale
        if area(news) < 4:
            return False
        self._stale = np.zeros_like(news)
        self.changed = (_apart(self._now, self._rest) > self._faint).view(np.uint8)
        before = area(self.solid)
        self._mask(news)
        self._note_upset(before)
        return True

    def still(self, seconds: float) -> Mask:
        """Where nothing has stirred in the latest frame, nor for this long."""
        return (self.stirred_at <= self.t - max(seconds, 1e-3)).view(np.uint8)

    def shifting(self, seconds: float) -> Mask:
        """Where a thing has moved in the latest frame, or within this long."""
        return (self.shifted_at > self.t - max(seconds, 1e-3)).view(np.uint8)

    def is_bare(self, mask: Mask, small: Picture | None = None) -> bool:
        return self.bare_share(mask, small) > LIKE_BARE

    def bare_share(self, mask: Mask, small: Picture | None = None) -> float:
        """Where the table shows as it did before any card, in any light: now, or in a picture."""
        if not area(mask):
            return 0.0
        x, y, width, height = cv2.boundingRect(mask)
        box = np.s_[y : y + height, x : x + width]
        change = (self._now[:, *box] if small is None else tones(small[box])) - self._bare[:, *box]
        weights = mask[box].astype(np.float32)
        light = cv2.blur(change[0] * weights, SHADOW) / np.maximum(cv2.blur(weights, SHADOW), 1e-3)
        change[0] -= np.clip(light, -0.7, 0.3)
        where = mask[box].view(bool)
        return float((_WEIGHTS @ np.abs(change[:, where]) < 2.5 * self._faint[box][where]).mean())

    def never_saw_under(self, mask: Mask) -> None:
        """A card has lain there from the start. The table under it is taken to be like that around it."""
        self._unseen = self._unseen | grown(mask, 3)

    def accept(self, mask: Mask) -> None:
        """What shows there now is the table."""
        np.copyto(self._rest, self._now, where=mask.view(bool))
        self.solid, self.arms = without(self.solid, mask), without(self.arms, mask)
        self.changed = without(self.changed, mask)
        self._stale = self._stale | mask

    def adopt(self, mask: Mask) -> None:
        """Takes something unexplained for the table, until the table shows there again."""
        np.copyto(self._former, self._rest, where=without(mask, self._adopted).view(bool))
        self._adopted = self._adopted | mask
        self.accept(mask)

    def tend(self, card: float, cards: Mask) -> None:
        """Learns what needs no detector to explain."""
        if self.t - self._tended_at < TEND_SECONDS:
            return
        self._tended_at = self.t
        if self._guessed is not self._unseen:
            self._guessed = self._unseen = np.minimum(self._unseen, grown(cards, 3))
            for bare in self._bare:
                bare[:] = cv2.inpaint(bare * 100, self._unseen, 2, cv2.INPAINT_NS) / 100
        calm, clear = 1 - grown(self.changed | self.solid, 2), 1 - grown(cards | self.solid, 3)
        for now, rest, bare in zip(self._now, self._rest, self._bare, strict=True):
            cv2.accumulateWeighted(now, rest, LEARNING_SHARE, calm)
            cv2.accumulateWeighted(rest, bare, LEARNING_SHARE, without(clear, self._adopted))
        if not area(self.changed):
            return
        self._faint = _faint(self._rest)
        if area(light := without(self.changed & self.still(LIGHT_SECONDS), grown(self.solid, card / 2))):
            self.accept(light)
        if area(self._adopted & self.solid):
            back = opened(self._adopted & (_apart(self._now, self._former) < self._faint), 1)
            self._adopted = without(self._adopted, back)
            self.accept(back)
        self._lay_ghosts(card)

    def _note_upset(self, before: int) -> None:
        """Where a bump cannot be steadied, a patterned cloth differs all over at once. None of it is arms."""
        now, much = area(self.solid), UPSET * self.solid.size
        self._is_upset = now - before > much or (self._is_upset and now > much)
        if self._is_upset:
            self.arms = np.zeros_like(self.arms)

    def _note_stirring(self) -> Mask:
        stirred = _apart(self._now, self._anchor) > self._faint + np.float32(FAINT)
        np.copyto(self._anchor, self._now, where=stirred)
        np.copyto(self.stirred_at, self.t, where=stirred)
        if area(stirred.view(np.uint8)) > 6:
            self.last_stirred = self.t
        grain = _grain(self._now)
        shifted = cv2.absdiff(grain, self._grain) > self._faint
        np.copyto(self._grain, grain, where=shifted)
        np.copyto(self.shifted_at, self.t, where=shifted)
        return (stirred | shifted).view(np.uint8)

    def _mask(self, news: Mask) -> None:
        """Asks the masker about each part of the picture that differs, if it has news."""
        solid, arms = np.zeros((2, *news.shape), np.uint8)
        for box in _boxes(opened(self.changed, 1) | (self.solid & self.changed)):
            if area(news[box]) < 4:
                solid[box], arms[box] = self.solid[box], self.arms[box]
            else:
                things, limbs = self._masker.odds(self._now[:, *box], self._rest[:, *box])
                solid[box], arms[box] = things > 0, limbs > 0
        self.solid, self.arms = solid, arms & solid

    def _lay_ghosts(self, card: float) -> None:
        """An arm that was taken for the table, as one in the first frame is, leaves a hole of its shape."""
        suspects, still = self.arms.copy(), self.still(GHOST_SECONDS)
        for piece in pieces(self.solid & still, card**2):
            if piece[[0, -1]].any() or piece[:, [0, -1]].any():
                suspects |= piece
        suspects = opened(suspects & still, 1)
        unasked = suspects & (self.stirred_at > self._asked_at - GHOST_SECONDS)
        if area(unasked) < 0.3 * card**2:
            return
        self._asked_at = self.t
        ghosts = np.zeros_like(suspects)
        for box in _boxes(suspects):
            now, rest = self._now[:, *box], self._rest[:, *box]
            lead = self._masker.odds(rest, now)[1].clip(-4, 4) - self._masker.odds(now, rest)[1].clip(-4, 4)
            weights = suspects[box].astype(np.float32)
            ghosts[box] = cv2.blur((lead - GHOST_ODDS) * weights, (round(card),) * 2) > 0.01
        if area(ghosts & suspects):
            self.accept(grown(ghosts & suspects, 2) & still)


def _boxes(mask: Mask) -> Iterator[Box]:
    """Whole blocks around each part of a mask, with one to spare."""
    blocks = cv2.resize(mask * 255, None, fx=1 / BLOCK, fy=1 / BLOCK, interpolation=cv2.INTER_AREA)
    outlines, _ = cv2.findContours(
        grown((blocks > 20).view(np.uint8), 1), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    for outline in outlines:
        x, y, width, height = (BLOCK * side for side in cv2.boundingRect(outline))
        yield slice(y, y + height), slice(x, x + width)


def _apart(one: Planes, other: Planes) -> Plane:
    return np.asarray(_WEIGHTS @ cv2.absdiff(one.reshape(3, -1), other.reshape(3, -1))).reshape(one.shape[1:])


def _faint(rest: Planes) -> Plane:
    return np.asarray(FAINT + FAINT_IN_THE_DARK * np.exp(-rest[0]), np.float32)


def _grain(planes: Planes) -> Plane:
    return np.asarray(planes[0] - cv2.blur(planes[0], (5, 5)))


def _exposure(now: Planes, rest: Planes) -> Plane:
    """Each tone's change, from the third of the picture that agrees best: arms may hide most of it."""
    changes = (now[:, 4::8, 4::8] - rest[:, 4::8, 4::8]).reshape(3, -1)
    order = np.argsort(changes[0])
    ranked, third = changes[0][order], len(order) // 3
    first = int(np.argmin(ranked[third:] - ranked[:-third]))
    return np.sort(changes[:, order[first : first + third]], axis=1)[:, third // 2]
