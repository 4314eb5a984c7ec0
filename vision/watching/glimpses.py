"""Cards that were covered or grabbed before any look at them: found afterwards, in the recalled frames."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from math import dist, inf

import numpy as np

from referee.cards import BACK
from referee.sightings import Sighting
from vision.geometry import overlap
from vision.types import FoundCard, Naming, Quad
from vision.watching.arms import Arms, Stop
from vision.watching.attribution import distance, grip
from vision.watching.deeds import LET_GO, Deed, Deeds
from vision.watching.glance import Glance, Mask, Point, area, around, box_at, filled, share, without
from vision.watching.ledger import Ledger
from vision.watching.letting_go import LettingGo
from vision.watching.origins import PUSHED
from vision.watching.recall import Moment, Print, Recall
from vision.watching.sight import Sight
from vision.watching.survey import PARTLY_COVERED, Seen
from vision.watching.tracks import Layout, Track
from vision.watching.trails import WENT_ON, Trail, Trails

# Lengths are in card widths.
STEP_SECONDS = 0.06  # Between the moments that are looked at.
LEAD_SECONDS = 0.35  # A card may come to rest this long before the hand that covers or grabs it.
ARRIVING_SECONDS = 0.2
LONGEST_SECONDS = 2.5
CROWD_SECONDS = 0.7  # It takes two players, within this of each other.
AT_PLACE, NEAR_PLACE = 0.9, 1.3
MOST_HIDDEN = 0.7  # Shares of a place.
CHANGED = 0.15
MOST_COVERED = 0.6
ABOUT_THERE = 0.6  # Overlap.
GATHERED_FROM, GATHERING_SECONDS = 4.0, 1.0
A_POOR_GUESS, A_FAIR_GUESS, A_GOOD_GUESS = 0.1, 0.3, 0.6  # Confidence in a name.
AT_HOME = 0.2  # From a seat, 0, to the middle, 1.
REMEMBERED = 200
FAN_SECONDS, BESIDE = 1.0, 2.0
SHARP_FRAMES, SHARP_SECONDS = 8, 0.09
LEAST_AREA, MOST_AREA = 0.6, 2.8  # Square card widths, of which a card has 1.4.
FOLLOW_SECONDS = 0.6
LYING_SECONDS = 1.5  # A card that lies for longer is looked at in time.
INNER = 0.8  # Of a card's sides. The rims of all cards are alike.
ITSELF = 0.72  # Correlation.


@dataclass(eq=False, slots=True)
class Glimpse:
    moment: Moment
    card: FoundCard
    naming: Naming
    first: "Glimpse | None" = None  # The earliest view of it at this place, if there is an earlier.

    @property
    def middle(self) -> Point:
        return np.asarray(self.card.quad.mean(axis=0))


class Glimpses:
    def __init__(
        self, sight: Sight, layout: Layout, arms: Arms, recall: Recall, deeds: Deeds, ledger: Ledger
    ):
        self._sight, self._layout, self._arms = sight, layout, arms
        self._recall, self._deeds, self._ledger = recall, deeds, ledger
        self._trails, self._letting_go = Trails(recall), LettingGo(arms, recall, deeds)
        self._searched: deque[tuple[float, Point]] = deque(maxlen=REMEMBERED)
        self._under_way: list[tuple[float, Point]] = []  # Searched, of cards whose fate is yet to be seen.
        self._fans: deque[tuple[float, Point]] = deque(maxlen=REMEMBERED)  # Backs, away from the play.
        self._sharp: deque[tuple[Glance, Moment]] = deque(maxlen=SHARP_FRAMES)

    def note(self, glance: Glance, moment: Moment, things: list[Mask]) -> None:
        """Keeps a few whole frames in which a card may show: faces can differ by less than is recalled."""
        card = self._sight.card
        if self._arms.present and moment.t - (self._sharp[-1][1].t if self._sharp else -inf) > SHARP_SECONDS:
            resting = (
                area(without(thing, moment.moving)) for thing in things if area(thing) < MOST_AREA * card**2
            )
            if any(pixels > LEAST_AREA * card**2 for pixels in resting):
                self._sharp.append((glance, moment))

    def review(self, now: Moment, spot: Mask | None = None) -> list[Sighting]:
        """Goes back over a spot that is about to be looked at, or else where hands left all as it was."""
        card = self._sight.card
        searches = [
            (track.middle, track.doubted, now.t, self._changed_at(track.middle, now) - ARRIVING_SECONDS)
            for track in self._layout.tops
            if spot is not None and track.doubted and area(around(spot, track.middle, card / 2))
        ]
        for stop in self._arms.stops:
            if not stop.reviewed and self._is_due(stop, now, spot):
                stop.reviewed = True
                searches.append(
                    (grip(stop.pose, card), stop.arrived - LEAD_SECONDS, stop.left + LEAD_SECONDS, -inf)
                )
        visits = [
            (moment, place)
            for place, start, end, early in searches
            for moment in self._recall.between(max(start, end - LONGEST_SECONDS), end)[:-1]
            if moment.t < early or self._is_crowded(moment.t)
        ]
        self._under_way = []
        visits.sort(key=lambda visit: visit[0].t)
        glimpses: list[Glimpse] = []
        for glimpse in filter(None, (self._search(moment, place, now) for moment, place in visits)):
            if earlier := next((it for it in glimpses if self._is_one_card(it, glimpse)), None):
                best = max(earlier, glimpse, key=lambda it: it.naming.confidence)
                glimpses[glimpses.index(earlier)] = self._since(earlier.first or earlier, best)
            else:
                glimpses.append(glimpse)
        glimpses.sort(key=lambda glimpse: glimpse.moment.t)
        return [sighting for glimpse in glimpses for sighting in self._land(glimpse, now)]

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

    def _changed_at(self, place: Point, now: Moment) -> float:
        """When what shows there now was last seen not to."""
        span = self._recall.appeared(box_at(place, self._sight.card / 2), now, ())
        return span[0] if span else -inf

    def _is_due(self, stop: Stop, now: Moment, spot: Mask | None) -> bool:
        card = self._sight.card
        if stop is stop.arm.stop or not stop.arm.has_travelled or stop.pose.depth < AT_HOME:
            return False
        place = grip(stop.pose, card)
        if spot is None:
            return not area(around(now.solid, place, card / 2))
        return bool(area(around(spot, place, card / 2))) and not area(around(now.body, place, card / 4))

    def _is_crowded(self, t: float) -> bool:
        busy = (arm for arm in self._arms.recent if arm.moved(t - CROWD_SECONDS, t + CROWD_SECONDS))
        return len({arm.seat for arm in busy}) > 1

    def _search(self, moment: Moment, place: Point, now: Moment) -> Glimpse | None:
        card = self._sight.card
        searched = (*self._searched, *self._under_way)
        if any(abs(t - moment.t) < STEP_SECONDS and dist(at, place) < card / 2 for t, at in searched):
            return None
        if any(
            abs(t - moment.t) < FAN_SECONDS and dist(at, place) < NEAR_PLACE * card for t, at in self._fans
        ):
            return None
        box = box_at(place, card / 2)
        mask = filled(moment.body.shape, box)
        if (
            share(moment.body, mask) > MOST_HIDDEN
            or share(without(moment.solid, moment.body), mask) < CHANGED
        ):
            return None
        self._searched.append((moment.t, place))
        if self._is_known(box, moment, now):
            return None
        found = self._sight.find(moment.glance, mask)
        new = (it for it in found if share(moment.solid, self._layout.mask(it.quad)) > 2 * CHANGED)
        top = next((it for it in new if dist(it.quad.mean(axis=0), place) < NEAR_PLACE * card), None)
        return self._follow(top, moment, now) if top and top.covered < MOST_COVERED else None

    def _is_known(self, quad: Quad, moment: Moment, now: Moment) -> bool:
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

    def _follow(self, card: FoundCard, moment: Moment, now: Moment) -> Glimpse | None:
        """To where it last lay still."""
        if self._is_known(card.quad, moment, now):
            return None
        naming = self._sight.guess(moment.glance, card.quad)
        if naming.confidence < A_POOR_GUESS:
            return None
        middle, width = card.quad.mean(axis=0), self._sight.card
        if naming.likely[0] == BACK:
            if not any(
                it.name != BACK and dist(it.middle, middle) < BESIDE * width for it in self._layout.tops
            ):
                self._fans.append((moment.t, middle))
            return None
        way = self._trails.away(middle, moment.t, LYING_SECONDS, width).before_jolt(width)
        latest = min(moment.t + LYING_SECONDS, now.t) - 0.05
        steps = list(zip(way.times, way.places, strict=True))[:-2]
        if way.times[-1] > now.t - STEP_SECONDS:
            self._under_way += steps
        elif naming.confidence > A_FAIR_GUESS:
            self._searched.extend(steps)
        rest = way.last_rest(width)
        if rest is None or way.times[rest] > latest:
            return None
        glimpse = Glimpse(moment, card, naming)
        views = [self._reread(glimpse, way, index) for index in sorted({rest // 2, max(rest - 1, 0)} - {0})]
        best = max([glimpse, *views], key=lambda it: it.naming.confidence)
        return self._since(glimpse, replace([glimpse, *views][-1], naming=best.naming))

    def _since(self, first: Glimpse, last: Glimpse) -> Glimpse:
        """The hand that takes a card shifts it a little, and it would seem to have come only then."""
        is_there = dist(first.middle, last.middle) < PUSHED * self._sight.card
        return replace(last, first=first) if is_there and first.moment.t < last.moment.t else last

    def _reread(self, first: Glimpse, way: Trail, index: int) -> Glimpse:
        moment = self._recall.onwards(way.times[index], 0)[0]
        card = replace(
            first.card, quad=(first.card.quad + way.places[index] - way.places[0]).astype(np.float32)
        )
        found = self._sight.check(moment.glance, card.quad)
        if found is None or overlap(found.quad, card.quad) < ABOUT_THERE:
            return Glimpse(moment, card, first.naming)
        return Glimpse(moment, found, self._sight.guess(moment.glance, found.quad))

    def _land(self, glimpse: Glimpse, now: Moment) -> list[Sighting]:
        layout, width = self._layout, self._sight.card
        moment, card, naming = glimpse.moment, glimpse.card, glimpse.naming
        if naming.likely[0] == BACK or self._is_known(card.quad, moment, now):
            return []
        pile = [track for track in layout.pile_at(card.quad) if track.showed <= moment.t]
        first = glimpse.first or glimpse
        putting = partial(
            self._deeds.putting, first.card.quad, first.moment, [it.fine for it in pile[:1]], width
        )
        put = self._letting_go.of(card.quad, moment, putting, width)
        lower = [] if put and put.came > WENT_ON * width else pile[1:3]
        if known := next((it for it in (*pile[:1], *lower) if self._is_itself(it, glimpse, put)), None):
            whole = card.covered - share(moment.body, layout.mask(card.quad)) < PARTLY_COVERED
            return self._ledger.uncover(moment, known) if whole and naming.name else []
        later = (track for track in layout.pile_at(card.quad) if track not in pile)
        if put and any(self._deeds.has_put(it, put) or self._came_to_rest_as(it, glimpse) for it in later):
            return []
        if (
            put is None
            or self._was_being_lifted(glimpse, put)
            or self._is_being_gathered(moment, card.quad, naming.likely[0])
        ):
            return []
        is_thrown = pile and put.came > width and BACK not in naming.likely[:2]
        if naming.confidence < A_FAIR_GUESS and not is_thrown:
            return []
        return self._ledger.land(moment.glance, moment, self._read_closely(glimpse), put)

    def _read_closely(self, glimpse: Glimpse) -> Seen:
        sight, card, naming, view = self._sight, glimpse.card, glimpse.naming, glimpse.moment.glance
        own, mask = Print(card.quad, glimpse.moment.fine, glimpse.moment.body), self._layout.mask(card.quad)
        near = (it for it in self._sharp if abs(it[1].t - glimpse.moment.t) < FOLLOW_SECONDS)
        showing = [it for it in near if own.shows(it[1], (), ITSELF)]
        if showing and not naming.name:
            glance, _ = min(showing, key=lambda it: share(it[1].body, mask))
            if found := sight.check(glance, card.quad):
                closely = sight.name(glance, found.quad)
                closely = closely if closely.name else sight.guess(glance, found.quad)
                if closely.name or closely.confidence > naming.confidence:
                    card, naming, view = found, closely, glance
        return Seen(card.quad, naming, sight.flat(view, card.quad), card.covered, card.confidence)

    def _is_itself(self, track: Track, glimpse: Glimpse, put: Deed | None) -> bool:
        """Uncovered, pushed along, or lifted a little. Not a twin that has come from afar."""
        card, quad = self._sight.card, glimpse.card.quad
        is_another = track.name and glimpse.naming.name and track.name != glimpse.naming.name
        if track.glimpsed and put and self._deeds.has_put(track, put) and not is_another:
            return True
        if glimpse.naming.likely[0] not in (track.name, *track.likely[:1]):
            return False
        if put and put.trail and put.showed > track.showed + STEP_SECONDS:
            return dist(put.trail.end, track.middle) < AT_PLACE * card and overlap(track.quad, quad) > 0.3
        return overlap(track.quad, quad) > ABOUT_THERE

    def _was_being_lifted(self, glimpse: Glimpse, put: Deed) -> bool:
        card = self._sight.card
        return put.came < AT_PLACE * card and any(
            abs(track.taken - put.showed) < LEAD_SECONDS
            and dist(track.middle, glimpse.middle) < AT_PLACE * card
            for track in self._layout.left
            if track.name == glimpse.naming.likely[0]
        )

    def _came_to_rest_as(self, track: Track, glimpse: Glimpse) -> bool:
        """A card of this face showed here just afterwards, and was not seen to come from anywhere else."""
        is_next = (
            track.showed - glimpse.moment.t < ARRIVING_SECONDS and track.name == glimpse.naming.likely[0]
        )
        return is_next and track.came < AT_PLACE * self._sight.card

    def _is_being_gathered(self, moment: Moment, quad: Quad, name: str) -> bool:
        """A hand that gathers cards up holds each still for a moment, over the next."""
        for track in (*self._layout.tops, *self._layout.left):
            elsewhere = 0.5 < dist(track.middle, quad.mean(axis=0)) / self._sight.card < GATHERED_FROM
            if track.name == name and elsewhere and track.landed < moment.t:
                own = Print(track.quad, track.fine)
                lately = self._recall.between(moment.t - GATHERING_SECONDS, moment.t)[::3]
                if own.shows(moment, ()) is False and any(own.shows(it, ()) for it in lately):
                    return True
        return False
