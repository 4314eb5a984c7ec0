"""Whether a card that lay still for only a moment was let go there, or merely paused in a hand."""

from collections.abc import Callable
from math import dist

import numpy as np

from vision.types import Quad
from vision.watching import attribution
from vision.watching.arms import LADEN, LADEN_SECONDS, Arm, Arms
from vision.watching.attribution import Hand
from vision.watching.deeds import LEAVING_SECONDS, LET_GO, ONE_CARD_SECONDS, TAKE_SECONDS, UNHELD, Deed, Deeds
from vision.watching.glance import box_at, filled, grown, halved, share, without
from vision.watching.recall import Moment, Recall
from vision.watching.trails import AFAR, TRAIL_SECONDS, WENT_ON, Trail, Trails

# Lengths are in card widths.
GRASP_SECONDS = 0.25  # A hand is at a card for this long before it takes it.
LAY_SECONDS = 0.35  # No hand holds a card quite still for so long.
WENT_OFF = 1.2  # A card that went this far from its place is not under what lies there now.
THERE = 0.7  # The misfit of a hand that was right at a card.
OTHER_TINT = 0.12
COVERS = 0.3  # The share of a card's place that has changed, if another lies there.

Putting = Callable[[Arm | None], Deed | None]  # How the card was put down, if it was not by this arm.


class LettingGo:
    def __init__(self, arms: Arms, recall: Recall, deeds: Deeds) -> None:
        self._arms, self._recall, self._deeds = arms, recall, deeds
        self._trails = Trails(recall)

    def of(self, quad: Quad, seen: Moment, putting: Putting, card: float) -> Deed | None:
        """None unless the card outstayed the hand that brought it."""
        now, put = self._recall.moments[-1], putting(None)
        if put is None:
            return None
        showed = max(self._recall.vanished(quad, seen.fine, now)[0], seen.t)
        away = self._trails.away(put.middle, showed, TRAIL_SECONDS, card)
        is_covered = share(now.solid, filled(now.solid.shape, quad)) > COVERS
        if away.length > WENT_ON * card and not (is_covered and _left_empty(put, showed)):
            if giving := self._handed_on(put, away, putting, card):
                return giving
            if showed - put.showed > LAY_SECONDS and put.by_hand and self._was_left(put, showed, card):
                return put
            if not is_covered or (away.length > WENT_OFF * card and showed - put.showed < LAY_SECONDS):
                return None
        if not is_covered:
            return put if self._was_left(put, showed, card) else None
        cover = self._deeds.putting(box_at(put.middle, card / 2), now, [seen.fine], card)
        is_own = cover and cover.seat == put.seat and cover.showed - showed < ONE_CARD_SECONDS
        is_itself = cover and is_own and cover.came > WENT_ON * card and not _differ(quad, seen, now)
        return None if is_itself else put

    def _handed_on(self, put: Deed, away: Trail, putting: Putting, card: float) -> Deed | None:
        """How it was put down, if another seat's hand then went off with it."""
        earliest, latest = (away.times[0] + seconds for seconds in TAKE_SECONDS)
        taker = attribution.likeliest(self._arms.recent, put.middle, earliest, latest, card, False, (), away)
        if taker is None or not _went_with(taker, away, card):
            return None
        if taker.seat != put.seat:
            return put if put.seat else None
        other = putting(taker.arm)  # It may have been pounced on as it came.
        if other is None or other.hand is None or other.seat == taker.seat:
            return None
        was_there = put.came < AFAR * card and other.hand.misfit < THERE
        was_thrown = attribution.delivered(other.hand.arm, put.middle, put.showed, card)
        return other if was_there or was_thrown else None

    def _was_left(self, put: Deed, showed: float, card: float) -> bool:
        """Whether the hand that brought a card went back, or another came for it."""
        if put.hand is None or not put.by_hand:
            return put.seat is not None
        poses = put.hand.arm.between(put.hand.pose.t, showed)
        if any(dist(pose.tip, put.hand.pose.tip) > LET_GO * card for pose in poses if not pose.merged):
            return True
        return any(
            attribution.distance(pose, put.middle, card) < LET_GO
            for arm in self._arms.recent
            if arm.seat != put.seat and arm.moved(showed - GRASP_SECONDS, showed + GRASP_SECONDS)
            for pose in arm.between(showed, showed + GRASP_SECONDS)
        )


def _differ(quad: Quad, *moments: Moment) -> bool:
    """Whether what lay there at two moments was plainly of different colours, in any light."""
    tints = []
    for moment in moments:
        mask = filled(moment.body.shape, quad)
        clear = without(mask & moment.solid, grown(moment.body, 1))
        if share(clear, mask) < COVERS:
            return False
        colour = np.log(np.median(halved(moment.fine)[clear.view(bool)], axis=0) + 10)
        tints.append(colour - colour.mean())
    return bool(np.ptp(tints, axis=0).max() > OTHER_TINT)


def _left_empty(put: Deed, showed: float) -> bool:
    """Whether the hand that brought a card was seen to go back with none. A trail may follow its fingers."""
    start, end = showed + LEAVING_SECONDS, showed + LADEN_SECONDS
    return bool(put.hand and put.hand.arm.moved(start, end) and put.hand.arm.load(start, end) < LADEN)


def _went_with(taker: Hand, away: Trail, card: float) -> bool:
    """A card in flight may pass any hand, but the one that takes it was there when it set off."""
    there = taker.arm.between(away.times[0] - GRASP_SECONDS, away.times[0])
    gripped = any(attribution.distance(pose, away.places[0], card) < LET_GO for pose in there)
    return gripped and attribution.off_trail(taker.arm, away, card) < UNHELD
