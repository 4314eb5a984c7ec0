"""Whether a face that shows on a pile has just come, or was there already: its looks cannot say."""

from math import dist

from vision.types import Quad
from vision.watching import attribution
from vision.watching.arms import LADEN, LADEN_SECONDS, Arms
from vision.watching.deeds import SAME_CARD, Deed, Deeds
from vision.watching.glance import Point
from vision.watching.recall import Moment, Print, Recall
from vision.watching.tracks import Track
from vision.watching.trails import AFAR, TRAIL_SECONDS, WENT_ON, Trails

PUSHED = 0.3  # Card widths by which a card moves, to bare the one beneath.
PUSHING_SECONDS = 1.0
RACE_SECONDS = 0.85
FLAT_ON, FLAT_SECONDS = 0.5, 0.3  # Fingers that lay a card down are not so far past its middle, for so long.


class Origins:
    def __init__(self, arms: Arms, recall: Recall, deeds: Deeds) -> None:
        self._arms, self._recall, self._deeds = arms, recall, deeds
        self._trails = Trails(recall)

    def came_onto(self, track: Track, quad: Quad, card: float) -> bool:
        """Whether the card that lies here now came from afar, while this one still lay in its place."""
        span = self._recall.appeared(quad, self._recall.moments[-1], [track.fine])
        way = span and self._trails.of(quad.mean(axis=0), span[1], -TRAIL_SECONDS, card)
        if not way or dist(way.end, track.middle) < AFAR * card:
            return False
        own, steps = Print(track.quad, track.fine), zip(way.times, way.places, strict=True)
        far = (t for t, place in steps if dist(place, track.middle) > AFAR * card)
        return any(own.shows(self._recall.onwards(t, 0.1)[0], ()) for t in far)

    def another_came(self, track: Track, quad: Quad, name: str | None, card: float) -> bool:
        """Whether the card that lies here now was brought after this one, by another seat."""
        put = self._deeds.putting(quad, self._recall.moments[-1], [track.fine], card)
        if put is None:
            return False
        is_unlike = name is not None and name not in (track.name, *track.likely[:2])
        is_racing = put.laden and put.showed - track.showed < RACE_SECONDS  # Hands that slap seem laden too.
        if not (put.came > WENT_ON * card or is_racing or (is_unlike and put.by_hand)):
            return False
        return put.showed > track.showed and not self._deeds.has_put(track, put)

    def was_brought(self, middle: Point, since: float, card: float) -> bool:
        """Whether a hand has come here alone with a card, and gone without one that is accounted for."""
        return any(
            stop.left >= since
            and attribution.distance(stop.pose, middle, card) < 0.7
            and stop.arm.load(stop.arrived - LADEN_SECONDS, stop.arrived) > attribution.WHOLE_CARD
            and stop.arm.load(stop.left + 0.1, stop.left + 0.1 + LADEN_SECONDS) < LADEN
            and not self._deeds.explain(stop.arm.seat, middle, stop.arrived, stop.left + 0.3, card)
            and not self._deeds.is_crowded(stop.arm, middle, stop.arrived - 0.3, card)
            for stop in self._arms.stops
        )

    def was_slapped(self, put: Deed, card: float) -> bool:
        """Whether the hand that seems to have put a card came empty, and lay flat on it."""
        return (
            put.brought is False
            and not put.laden
            and any(
                stop.left - stop.arrived > FLAT_SECONDS
                and stop.arrived - PUSHING_SECONDS < put.showed < stop.left + PUSHING_SECONDS
                and -attribution.offset(stop.pose, put.middle, card)[0] > FLAT_ON
                and not self._deeds.explain(put.seat, stop.pose.tip, stop.arrived, stop.left, card)
                for stop in self._arms.stops
                if put.hand and stop.arm is put.hand.arm
            )
        )

    def was_bared(self, put: Deed, top: Track, now: Moment, card: float) -> bool:
        """Whether a card did not come, but showed because the top one was pushed off it."""
        stops = (it for it in self._arms.stops if put.hand and it.arm is put.hand.arm)
        near = (it.arrived for it in stops if attribution.distance(it.pose, top.middle, card) < SAME_CARD)
        arrived = min((t for t in near if 0 < put.showed - t < PUSHING_SECONDS), default=put.showed)
        if put.came > WENT_ON * card or put.was_laden(arrived):  # After that, what it pushes is a load too.
            return False
        if abs(put.showed - top.nudged) < PUSHING_SECONDS:
            return True
        showed, _ = self._recall.vanished(top.quad, top.fine, now)
        if now.t - showed > PUSHING_SECONDS:
            return False
        way = self._trails.of(top.middle, showed, now.t - showed, card)
        return way.times[-1] > now.t - 0.05 and PUSHED < way.length / card < SAME_CARD
