"""Goes back over the places where hands crowded, and enters the cards that came and went there unseen."""

from collections import deque
from functools import partial
from math import dist, inf

from referee.cards import BACK
from referee.sightings import Glimpsed, Sighting
from vision.geometry import overlap
from vision.types import Quad
from vision.watching.arms import Arms, Stop
from vision.watching.attribution import grip
from vision.watching.deeds import Deed, Deeds
from vision.watching.glance import Glance, Mask, Point, area, around, box_at, middle_of, share, without
from vision.watching.glimpses import (
    A_FAIR_GUESS,
    A_GOOD_GUESS,
    ABOUT_THERE,
    AT_PLACE,
    FOLLOW_SECONDS,
    ITSELF,
    STEP_SECONDS,
    Glimpse,
    Glimpses,
)
from vision.watching.ledger import Ledger
from vision.watching.letting_go import LettingGo
from vision.watching.recall import MOST_MOMENTS, Moment, Print, Recall
from vision.watching.sight import Sight
from vision.watching.survey import PARTLY_COVERED, Seen
from vision.watching.tracks import Layout, Track
from vision.watching.trails import WENT_ON

# Lengths are in card widths.
LEAD_SECONDS = 0.35  # A card may come to rest this long before the hand that covers or grabs it.
ARRIVING_SECONDS = 0.2  # A card is over its place for this long before it lies there.
LONGEST_SECONDS = 2.5
CROWD_SECONDS = 0.7  # It takes two players, within this of each other.
OUT_OF_HAND = 2.0
GATHERED_FROM, GATHERING_SECONDS = 4.0, 1.0
AT_HOME = 0.2  # From a seat, 0, to the middle, 1.
SHARP_FRAMES, SHARP_SECONDS = 8, 0.09
LEAST_AREA, MOST_AREA = 0.6, 2.8  # Square card widths, of which a card has 1.4.


class Hindsight:
    def __init__(
        self, sight: Sight, layout: Layout, arms: Arms, recall: Recall, deeds: Deeds, ledger: Ledger
    ) -> None:
        self._sight, self._layout, self._arms = sight, layout, arms
        self._recall, self._deeds, self._ledger = recall, deeds, ledger
        self._glimpses = Glimpses(sight, layout, arms, recall, deeds, ledger.fans)
        self._letting_go = LettingGo(arms, recall, deeds)
        self._flights: deque[float] = deque(maxlen=MOST_MOMENTS)
        self._sharp: deque[tuple[Glance, Moment]] = deque(maxlen=SHARP_FRAMES)

    def note(self, glance: Glance, moment: Moment, things: list[Mask]) -> None:
        """Keeps a few whole frames in which a card may show: faces can differ by less than is recalled."""
        card = self._sight.card
        if any(self._is_flying(thing & moment.moving) for thing in things):
            self._flights.append(moment.t)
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
                place = grip(stop.pose, card)
                gaps = (
                    it
                    for it in self._glimpses.room_made(stop.arrived)
                    if dist(it, place) < OUT_OF_HAND * card
                )
                start, end = stop.arrived - LEAD_SECONDS, stop.left + LEAD_SECONDS
                searches += [(it, start, end, -inf) for it in (*gaps, place)]
        visits = [
            (moment, place)
            for place, start, end, early in searches
            for moment in self._recall.between(max(start, end - LONGEST_SECONDS), end)[:-1]
            if moment.t < early or self._is_crowded(moment.t)
        ]
        landed = [sighting for it in self._glimpses.among(visits, now) for sighting in self._land(it, now)]
        return landed + self._faces()

    def _faces(self) -> list[Sighting]:
        """The best view of each face in each hand."""
        fair = (it for it in self._glimpses.faces if it.naming.confidence > A_FAIR_GUESS)
        faces = sorted(fair, key=lambda it: it.naming.confidence)
        place = self._layout.place
        return [
            Glimpsed(it.moment.t, it.naming.likely, it.naming.confidence, place(it.card.quad), seat)
            for (name, seat), it in {(it.naming.likely[0], it.bringer): it for it in faces}.items()
            if name != BACK
        ]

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
        is_thrown = any(abs(t - it) < CROWD_SECONDS for it in self._flights)
        return len({arm.seat for arm in busy}) + is_thrown > 1

    def _is_flying(self, moving: Mask) -> bool:
        """The hand that throws a card may stay out of the picture."""
        card = self._sight.card
        if not LEAST_AREA < area(moving) / card**2 < MOST_AREA:
            return False
        middle = middle_of(moving)
        return all(dist(arm.path[-1].tip, middle) > OUT_OF_HAND * card for arm in self._arms.present)

    def _land(self, glimpse: Glimpse, now: Moment) -> list[Sighting]:
        layout, width = self._layout, self._sight.card
        moment, card, naming = glimpse.moment, glimpse.card, glimpse.naming
        if naming.likely[0] == BACK or self._glimpses.is_known(card.quad, moment, now):
            return []
        pile = [track for track in layout.pile_at(card.quad) if track.showed <= moment.t]
        first = glimpse.first or glimpse
        rivals, since = ([pile[0].fine], pile[0].showed) if pile else ([], -inf)
        view = first.card.quad, first.moment
        empty = -inf if pile else self._recall.at_rest_until(*view)
        putting = partial(self._deeds.putting, *view, rivals, width, since=since, empty=empty)
        put = self._letting_go.of(card.quad, moment, putting, width)
        lower = [] if glimpse.bringer or (put and put.came > WENT_ON * width) else pile[1:3]
        if known := next((it for it in (*pile[:1], *lower) if self._is_itself(it, glimpse, put)), None):
            whole = card.covered - share(moment.body, layout.mask(card.quad)) < PARTLY_COVERED
            return self._ledger.uncover(moment, known) if whole and naming.name else []
        later = (track for track in layout.pile_at(card.quad) if track not in pile)
        if put and any(self._deeds.has_put(it, put) or self._came_to_rest_as(it, glimpse) for it in later):
            return []
        if (
            put is None
            or self._deeds.repeats(put, naming.likely[0], width)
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
            is_unclear = glimpse.naming.confidence < A_GOOD_GUESS and track.name in glimpse.naming.likely
            return is_unclear and not (put and put.came) and overlap(track.quad, quad) > ABOUT_THERE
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
