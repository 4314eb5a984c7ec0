"""A stop of a hand on a card, at which no card was put down or taken, is a touch."""

from collections import deque
from dataclasses import replace
from math import dist, hypot

from referee.cards import BACK
from referee.sightings import Touch
from vision.watching import attribution
from vision.watching.arms import A_CARD, LADEN_SECONDS, Arms, Stop
from vision.watching.deeds import Deeds
from vision.watching.glance import Point
from vision.watching.heaps import Arrival, Heap, arrivals, with_uppermost
from vision.watching.recall import Recall
from vision.watching.strokes import APPROACH_SECONDS, FLUNG, came, drew_back, stroke_of
from vision.watching.tracks import Layout, Track

# Lengths are in card widths.
ON_CARD = 0.75  # From a card's middle to the line of an arm...
SHORT_OF, PAST = 0.85, 1.9  # ...and from there to the tips of fingers that pinch it, or slap it.
USUALLY_PAST = 0.3
PINCHED_PAST = 1.5  # Nobody slaps a card that lies face down.
BRISK = 0.7  # A hand that comes this far in its last moments is worth timing closely.
FLAT_HAND = 1.1  # The fingertips of one that is flung are this much further past its card.
STOP_ERROR_SECONDS = 0.06  # Of a moment that is known only from where the fingertips stayed.
RACE_SECONDS = 1.0
SURELY_A_SLAP = 3  # Hands.
STILL_THERE = 1.2


class Touches:
    def __init__(self, layout: Layout, arms: Arms, recall: Recall, deeds: Deeds) -> None:
        self._layout, self._arms, self._recall, self._deeds = layout, arms, recall, deeds
        self._touched: deque[tuple[Arrival, Point, bool]] = deque(maxlen=20)

    def of_heap(self, heap: Heap, pile: Track, card: float) -> list[Touch]:
        """Also closes the stops that these hands made on the pile."""
        arms, middle = self._arms.recent, pile.middle
        aiming = heap.aiming(arms, middle, card)
        newcomers = {
            arm.seat
            for arm in arms
            if (poses := aiming.get(arm.seat)) and 0 <= poses[0].t - arm.path[0].t < APPROACH_SECONDS
        }
        found = arrivals(aiming, self._recall, middle, card, newcomers)
        for stop in self._arms.stops:
            poses = aiming.get(stop.arm.seat) if any(it.seat == stop.arm.seat for it in found) else None
            stop.closed |= bool(poses and poses[0].t <= stop.left and stop.arrived <= poses[-1].t)
        found = [it for it in found if self._is_touch(it, middle, card, hands=len(found))]
        return [
            self._touch(it, pile, sum(abs(other.t - it.t) < RACE_SECONDS for other in found) > 1)
            for it in with_uppermost(found, aiming, self._recall, middle, card)
        ]

    def of_stop(self, stop: Stop, card: float) -> list[Touch]:
        arm = stop.arm
        if not arm.has_travelled or drew_back(stop, card) or not (track := self.under(stop, card)):
            return []
        arrival = Arrival(arm.seat_at(stop.arrived), stop.arrived, STOP_ERROR_SECONDS, stop.left)
        stroke = stroke_of(stop, self._top(track, arrival), self._layout.tops, self._recall, card)
        if not self._is_touch(arrival, track.middle, card, is_pressed=stroke.is_pressed):
            return []
        if came(stop, card) > BRISK and track.name != BACK:
            poses = {arrival.seat: arm.between(stop.arrived, stop.left)}
            arrival = next(iter(arrivals(poses, self._recall, track.middle, card)), arrival)
        brought = arm.load(stop.arrived - LADEN_SECONDS, stop.arrived) > A_CARD
        took = arm.load(stop.left, stop.left + LADEN_SECONDS) > A_CARD
        fetched = took and not brought and not stroke.is_pressed
        touch = self._touch(arrival, track, stroke.struck and not stop.pose.merged and not fetched)
        return [replace(touch, stayed=stroke.stayed, brought=bool(brought), took=bool(took))]

    def under(self, stop: Stop, card: float) -> Track | None:
        """The card, of those that lay there then, that the hand is on."""
        is_flung = came(stop, card) > FLUNG
        fits = {}
        for track in self._layout.tops:
            ahead, aside = attribution.offset(stop.pose, track.middle, card)
            flat = FLAT_HAND * (is_flung and track.name != BACK)
            past = PINCHED_PAST if track.name == BACK else PAST + flat / 2
            was_there = track.landed <= stop.left or self._layout.beneath(track)
            if -past < ahead < SHORT_OF and aside < ON_CARD and was_there:
                fits[track] = min(hypot(ahead + USUALLY_PAST + it, aside) for it in (0, flat))
        # A hand that draws may lie over the discards as flat as one that slaps them.
        has_drawn = stop.arm.load(stop.left, stop.left + LADEN_SECONDS) > A_CARD
        drawn_from = [track for track in fits if track.name == BACK and has_drawn and fits[track] < ON_CARD]
        return min(drawn_from or fits, key=fits.__getitem__, default=None)

    def _is_touch(
        self, arrival: Arrival, middle: Point, card: float, hands: int = 1, is_pressed: bool = False
    ) -> bool:
        """A hand that slaps may have hovered first. Among several, a card that shows late is not its own."""
        until = arrival.until if hands == 1 else arrival.t + 0.1
        if hands < SURELY_A_SLAP and self._deeds.explain(arrival.seat, middle, arrival.t, until, card):
            return False
        return not any(
            earlier.seat == arrival.seat
            and dist(at, middle) < card
            and self._stayed(earlier, arrival, middle, card)
            for earlier, at, struck in self._touched
            if (hands == 1 and not is_pressed)
            or (struck and (hands < SURELY_A_SLAP or abs(earlier.t - arrival.t) < RACE_SECONDS))
        )

    def _stayed(self, earlier: Arrival, later: Arrival, middle: Point, card: float) -> bool:
        """Whether the hand stayed on the pile from one arrival to the other, with no slap's run-up."""
        if later.error < STOP_ERROR_SECONDS <= earlier.error:
            return False
        start, end = sorted((earlier.t, later.t))
        return any(
            all(
                it.merged or attribution.distance(it, middle, card) < STILL_THERE
                for it in arm.between(start, end)
            )
            for arm in self._arms.recent
            if arm.seat == later.seat and arm.path[0].t <= start + 0.1 and arm.path[-1].t >= end - 0.1
        )

    def _top(self, track: Track, arrival: Arrival) -> Track:
        """Of its pile, at that time."""
        lay = [each for each in self._layout.tracks if each.landed <= arrival.until]
        return next(iter(self._layout.pile_at(track.quad, lay)), track)

    def _touch(self, arrival: Arrival, track: Track, struck: bool) -> Touch:
        self._touched.append((arrival, track.middle, struck))
        top = self._top(track, arrival)
        place = self._layout.place(top.quad)
        return Touch(arrival.t, arrival.seat, top.number, place, arrival.error, bool(struck), arrival.on_top)
