"""Searches the recalled frames for cards that were covered or grabbed before any look at them."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import dist

import numpy as np

from referee.cards import BACK
from vision.geometry import overlap
from vision.types import FoundCard, Naming, Quad
from vision.watching.arms import Arms
from vision.watching.attribution import distance
from vision.watching.deeds import LET_GO, Deeds
from vision.watching.fans import Fans
from vision.watching.glance import Mask, Point, box_at, filled, share, without
from vision.watching.origins import PUSHED
from vision.watching.recall import Moment, Print, Recall
from vision.watching.sight import Sight
from vision.watching.tracks import Layout
from vision.watching.trails import Trail, Trails

# Lengths are in card widths.
STEP_SECONDS = 0.06  # Between the moments that are looked at.
FOLLOW_SECONDS = 0.6  # Between two views of one card.
LYING_SECONDS = 1.5  # A card that lies for longer is looked at in time.
AT_PLACE, NEAR_PLACE = 0.9, 1.3
MOST_HIDDEN, CHANGED = 0.7, 0.15  # Of a place that is worth a look: the share under hands, and the least new.
MOST_COVERED = 0.6
ABOUT_THERE = 0.6  # Overlap.
A_POOR_GUESS, A_FAIR_GUESS, A_GOOD_GUESS = 0.1, 0.3, 0.6  # Confidence in a name.
ROOM_SECONDS = (0.3, 3.0)  # From taking a card to putting another in its place.
REMEMBERED = 200
FAN_SECONDS, BESIDE = 1.0, 2.0  # Where a back shows this far from any face, nothing is sought for so long.
INNER = 0.8  # Of a card's sides. The rims of all cards are alike.
ITSELF = 0.72  # Correlation.


@dataclass(eq=False, slots=True)
class Glimpse:
    moment: Moment
    card: FoundCard
    naming: Naming
    first: "Glimpse | None" = None  # The earliest view of it at this place, if there is an earlier.
    bringer: str | None = None  # Whose hand was seen to come with it.

    @property
    def middle(self) -> Point:
        return np.asarray(self.card.quad.mean(axis=0))


class Glimpses:
    def __init__(
        self, sight: Sight, layout: Layout, arms: Arms, recall: Recall, deeds: Deeds, fans: Fans
    ) -> None:
        self._sight, self._layout, self._arms, self._recall = sight, layout, arms, recall
        self._deeds, self._fans = deeds, fans
        self._trails = Trails(recall)
        self._searched: deque[tuple[float, Point]] = deque(maxlen=REMEMBERED)
        self._under_way: list[tuple[float, Point]] = []  # Searched, of cards whose fate is yet to be seen.
        self._fan_places: deque[tuple[float, Point]] = deque(maxlen=REMEMBERED)
        self.faces: list[Glimpse] = []  # Each that the latest search followed, at rest or not.

    def among(self, visits: Iterable[tuple[Moment, Point]], now: Moment) -> list[Glimpse]:
        """One for each card that lay still at these places and moments, the earliest first."""
        self._under_way, self.faces = [], []
        glimpses: list[Glimpse] = []
        for moment, place in sorted(visits, key=lambda visit: visit[0].t):
            if not (glimpse := self._search(moment, place, now)):
                continue
            if earlier := next((it for it in glimpses if self._is_one_card(it, glimpse)), None):
                best = max(earlier, glimpse, key=lambda it: it.naming.confidence)
                glimpses[glimpses.index(earlier)] = self._since(earlier.first or earlier, best)
            else:
                glimpses.append(glimpse)
        return sorted(glimpses, key=lambda glimpse: glimpse.moment.t)

    def is_known(self, quad: Quad, moment: Moment, now: Moment) -> bool:
        """Whether what shows there still does, or is a card that has been reported."""
        middle = quad.mean(axis=0)
        own = Print(middle + (quad - middle) * INNER, moment.fine, moment.body)
        tracks = (*self._layout.tops, *self._layout.left)
        near = (it for it in tracks if dist(it.middle, middle) < AT_PLACE * self._sight.card)
        if any(
            own.shows(replace(moment, fine=it.fine), (), ITSELF) for it in near if it.showed < moment.t + 0.1
        ):
            return True
        since = self._recall.between(moment.t, now.t)  # Unless its twin has come onto it.
        stays = all(own.shows(it, ()) is not False for it in since)
        return stays and bool(own.shows(now, (), ITSELF)) and not self._is_crossed(quad, since)

    def _is_crossed(self, quad: Quad, moments: list[Moment]) -> bool:
        """Whether another seat's hand has stopped there since. It may have left a twin."""
        card, middle = self._sight.card, quad.mean(axis=0)
        stops = (it for it in self._arms.stops if it.left >= moments[0].t and it.arm.has_travelled)
        return len({it.arm.seat for it in stops if distance(it.pose, middle, card) < LET_GO}) > 1

    def _search(self, moment: Moment, place: Point, now: Moment) -> Glimpse | None:
        card = self._sight.card
        searched = (*self._searched, *self._under_way)
        if any(abs(t - moment.t) < STEP_SECONDS and dist(at, place) < card / 2 for t, at in searched):
            return None
        if any(
            abs(t - moment.t) < FAN_SECONDS and dist(at, place) < NEAR_PLACE * card
            for t, at in self._fan_places
        ):
            return None
        box = box_at(place, card / 2)
        mask = filled(moment.body.shape, box)
        if not self._is_worth_a_look(moment, mask, place):
            return None
        self._searched.append((moment.t, place))
        if self.is_known(box, moment, now):
            return None
        found = self._sight.find(moment.glance, mask)
        new = (it for it in found if share(moment.solid, self._layout.mask(it.quad)) > 2 * CHANGED)
        top = next((it for it in new if dist(it.quad.mean(axis=0), place) < NEAR_PLACE * card), None)
        return self._follow(top, moment, now) if top and top.covered < MOST_COVERED else None

    def _is_worth_a_look(self, moment: Moment, mask: Mask, place: Point) -> bool:
        """A card is expected where room was made, even if the masker takes it for more of the hands."""
        if any(dist(place, it) < self._sight.card / 4 for it in self.room_made(moment.t)):
            return share(moment.solid, mask) > MOST_HIDDEN
        is_hidden = share(moment.body, mask) > MOST_HIDDEN
        return not is_hidden and share(without(moment.solid, moment.body), mask) >= CHANGED

    def room_made(self, t: float) -> list[Point]:
        """The places from which a face was lately taken, and where no card has been known to lie since."""
        lately = (
            it
            for it in self._layout.left
            if it.name != BACK and ROOM_SECONDS[0] < t - it.taken < ROOM_SECONDS[1]
        )
        known = [it for it in (*self._layout.tops, *self._layout.left) if it.taken > t]
        return [
            it.middle
            for it in lately
            if all(dist(it.middle, other.middle) > self._sight.card / 2 for other in known)
        ]

    def _follow(self, card: FoundCard, moment: Moment, now: Moment) -> Glimpse | None:
        """To where it last lay still."""
        if self.is_known(card.quad, moment, now):
            return None
        naming = self._sight.guess(moment.glance, card.quad)
        if naming.confidence < A_POOR_GUESS:
            return None
        middle, width = card.quad.mean(axis=0), self._sight.card
        if naming.likely[0] == BACK:
            if not any(
                it.name != BACK and dist(it.middle, middle) < BESIDE * width for it in self._layout.tops
            ):
                self._fan_places.append((moment.t, middle))
            return None
        if self._fans.holds(card.quad, moment, is_new=True):
            return None
        glimpse = Glimpse(moment, card, naming, bringer=self._deeds.bringer(middle, moment.t, width))
        way = self._trails.away(middle, moment.t, LYING_SECONDS, width).before_jolt(width)
        latest = min(moment.t + LYING_SECONDS, now.t) - 0.05
        steps = list(zip(way.times, way.places, strict=True))[:-2]
        if way.times[-1] > now.t - STEP_SECONDS:
            self._under_way += steps
        elif naming.confidence > A_FAIR_GUESS:
            self._searched.extend(steps)
        rest = way.last_rest(width)
        if rest is None or way.times[rest] > latest:
            self.faces.append(glimpse)
            return None
        views = [self._reread(glimpse, way, index) for index in sorted({rest // 2, max(rest - 1, 0)} - {0})]
        views.insert(0, glimpse)
        best = max(views, key=lambda it: it.naming.confidence)
        arrived = next(it for it in views if dist(it.middle, views[-1].middle) < AT_PLACE * width)
        self.faces.append(replace(arrived, naming=best.naming, bringer=glimpse.bringer))
        return self._since(glimpse, replace(views[-1], naming=best.naming))

    def _reread(self, first: Glimpse, way: Trail, index: int) -> Glimpse:
        moment = self._recall.onwards(way.times[index], 0)[0]
        card = replace(
            first.card, quad=(first.card.quad + way.places[index] - way.places[0]).astype(np.float32)
        )
        found = self._sight.check(moment.glance, card.quad)
        if found is None or overlap(found.quad, card.quad) < ABOUT_THERE:
            return Glimpse(moment, card, first.naming)
        return Glimpse(moment, found, self._sight.guess(moment.glance, found.quad))

    def _since(self, first: Glimpse, last: Glimpse) -> Glimpse:
        """The hand that takes a card shifts it a little, and it would seem to have come only then."""
        is_there = dist(first.middle, last.middle) < PUSHED * self._sight.card
        last = replace(last, bringer=first.bringer or last.bringer)
        return replace(last, first=first) if is_there and first.moment.t < last.moment.t else last

    def _is_one_card(self, earlier: Glimpse, later: Glimpse) -> bool:
        """A poor view of a card has other corners and another name than a good one."""
        card, apart = self._sight.card, later.moment.t - earlier.moment.t
        if dist(earlier.middle, later.middle) > AT_PLACE * card:
            return False
        namings = earlier.naming, later.naming
        if len({it.likely[0] for it in namings if it.confidence > A_GOOD_GUESS}) > 1:
            return False
        way = self._trails.of(later.middle, later.moment.t, -abs(apart), card)
        return abs(apart) < FOLLOW_SECONDS and way.length < AT_PLACE * card
