"""Where to look closely: only where something changed, came to rest, and was let go."""

from math import dist

import cv2
import numpy as np

from vision.watching.arms import Arms
from vision.watching.background import Background
from vision.watching.glance import Glance, Mask, Point, area, grown, middle_of, opened, pieces, share, without
from vision.watching.tracks import Layout, Track

# Lengths are in card widths, and areas in their squares.
REST_SECONDS = 0.05  # A card that slides, or that a hand carries, does not keep still for this long.
SHIFTING_SHARE = 0.06  # Of a thing at rest.
LEAST_CHANGE = 0.12
AGAIN_SECONDS = 0.1  # Before a second look at what the first could not explain.
PATIENCE_SECONDS = 1.0  # After this long at rest, what is no card is part of the table: a mug, a cheese.
BESIDE_ARM_SECONDS = 0.25  # What touches an arm, but no hand, is looked at after this.
BESIDE_FAN_SECONDS = 0.5
HALF_A_CARD = 0.55
HAND_NEAR = 2.0  # From a thing's middle to fingertips that may be holding it.
MOST_UNDER_ARM = 0.3  # The share of a card.
RESTING_SECONDS = 3.0  # An arm that lies at its own edge for this long is part of the table...
RESTING_DEPTH = 0.45
FIXTURE_SECONDS = 12.0  # ...and so is one that lies anywhere for this long: it is a box, or a sleeve asleep.
UPHEAVAL = 0.6  # The share of the picture that changes when a lamp is switched, or the camera is moved.
TIDY_SECONDS = 0.2


class Attention:
    def __init__(self, background: Background, layout: Layout, arms: Arms) -> None:
        self._background, self._layout, self._arms = background, layout, arms
        self._looked_at = np.full(background.solid.shape, -np.inf)
        self._tidied_at = -np.inf
        self._beside_arms: Mask = np.zeros_like(background.solid)
        self.loose: Mask = self._beside_arms  # What differs and is no arm: yet to be explained.
        self.things: list[Mask] = []  # Its parts that could be some of a card.

    def update(self, card: float) -> None:
        """The masks have changed."""
        solid, body = self._background.solid, self._arms.body
        self._beside_arms = grown(body, 0.15 * card)
        self.loose = opened(without(solid, body), 1)
        self.things = pieces(self.loose, LEAST_CHANGE * card**2)
        for track in self._layout.touched_by(solid, 0.08 * card**2):
            if track.doubted is None:
                track.doubted = self._background.t

    def spots(self, glance: Glance, card: float) -> list[Mask]:
        """The places that are due a look."""
        doubted = [track for track in self._layout.in_view if track.doubted is not None]
        if not doubted and not self.things:
            return []
        shifting = self._background.shifting(REST_SECONDS)
        due = np.zeros_like(shifting)
        for track in doubted:
            mask = self._layout.in_view[track]
            if self._is_free(mask, shifting, card, track.middle):
                if self._is_untouched(track, glance):
                    track.doubted = None
                elif self._is_due(mask):
                    due |= mask
        for thing in self.things:
            if self._is_free(grown(thing, 1), shifting, card) and self._is_due(thing):
                due |= thing
            elif area(thing) > HALF_A_CARD * card**2 and (calm := self._overlooked(thing, card)) is not None:
                due |= calm
        if not area(due):
            return []
        np.copyto(self._looked_at, glance.t, where=grown(due, 2).view(bool))
        return [group & due for group in pieces(grown(due, card / 2))]

    def look_again(self, mask: Mask) -> None:
        self._looked_at[mask.view(bool)] = -np.inf

    def give_up(self, card: float) -> bool:
        """Stops looking at what has long been at rest unexplained. Says whether that was everything."""
        background = self._background
        if background.t - self._tidied_at < TIDY_SECONDS or not area(background.solid):
            return False
        self._tidied_at = background.t
        calm = background.still(PATIENCE_SECONDS)
        if area(background.solid & calm) > UPHEAVAL * calm.size:
            background.accept(np.ones_like(calm))
            return True
        stale = without(self.loose & calm, grown(self._arms.body, card))
        overdue = background.still(RESTING_SECONDS)
        for thing in self.things:
            unseen = without(thing, overdue) & (self._looked_at < background.shifted_at)
            if area(thing & self._beside_arms) or area(unseen & calm) > HALF_A_CARD * card**2:
                stale = without(stale, thing)
        reaching = any(arm.path[-1].depth > RESTING_DEPTH for arm in self._arms.present)
        asleep = background.still(FIXTURE_SECONDS if reaching else RESTING_SECONDS)
        for piece in pieces(background.solid) if area(asleep & background.solid) else ():
            if share(asleep, piece) > 0.8:
                stale |= piece
        if area(stale):
            background.adopt(grown(stale, 1))
        return False

    def _is_free(self, mask: Mask, shifting: Mask, card: float, middle: Point | None = None) -> bool:
        """Whether what lies there is at rest, and in no hand."""
        if not area(mask & self._beside_arms):
            return share(shifting, mask) < SHIFTING_SHARE
        middle = middle_of(mask) if middle is None else middle
        if any(dist(arm.path[-1].tip, middle) < HAND_NEAR * card for arm in self._arms.present):
            return False
        showing = without(mask, self._beside_arms)
        if share(showing, mask) < 1 - MOST_UNDER_ARM:
            return False
        return share(self._background.shifting(BESIDE_ARM_SECONDS), showing) < SHIFTING_SHARE

    def _overlooked(self, thing: Mask, card: float) -> Mask | None:
        """The part at rest, of a card that lies against something which never is: a fan in a hand."""
        calm = opened(without(thing, self._background.shifting(BESIDE_FAN_SECONDS) | self._beside_arms), 1)
        if area(calm) < HALF_A_CARD * card**2 or not self._is_due(calm):
            return None
        t, middle = self._background.t, middle_of(calm)
        tips = (arm.path[-1].tip for arm in self._arms.present if arm.moved(t - BESIDE_FAN_SECONDS, t))
        return None if any(dist(tip, middle) < HAND_NEAR * card for tip in tips) else calm

    def _is_untouched(self, track: Track, glance: Glance) -> bool:
        covers = [upper.quad for upper in self._layout.above(track)]
        return track.likeness.compare(glance, covers, self._arms.body).untouched

    def _is_due(self, mask: Mask) -> bool:
        """Each further look at the same thing waits as long again as it had then been at rest."""
        where, count = mask.view(bool), cv2.countNonZero(mask)
        looked = np.sort(self._looked_at[where])[count // 4]
        stirred = np.sort(self._background.shifted_at[where])[-1 - count // 10]
        return bool(stirred > looked or self._background.t - looked > max(looked - stirred, AGAIN_SECONDS))
